//! What the Images board shows. Each view is undefined while another board is open.

use super::Playground;
use super::convert::{Floats, give, take, take_settings};
use crate::boards::images::ImageSet;
use crate::data::pixels::{Copies, PadPoint, Preparation, Stroke};
use crate::data::{Name, Part, Shares};
use crate::playground::{GalleryFilter, GalleryPage, PadAnswer, Result};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STROKES: &str = "
/** A place on the drawing pad: whole numbers from 0 to 255, from its top left corner. */
export type PadPoint = [number, number];
export type Stroke = PadPoint[];";

#[derive(Serialize, Tsify)]
pub struct ImagesScene {
    set: ImageSet,
    side: usize,
    counting: bool,
    /// Whether training is on the pad's image alone.
    alone: bool,
    preparation: Preparation,
    classes: Vec<Name>,
    shares: Shares,
    #[tsify(type = "Required<Copies>")]
    copies: Copies,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PadView {
    strokes: Vec<Stroke>,
    /// Whether the drawing has painted pixels, which are read where they are.
    painted: bool,
    blank: bool,
    /// The square that centring enlarges: left, top and side.
    frame: Option<[f64; 3]>,
    /// What the models read.
    pixels: Floats,
    /// When counting, the two target bits as a number.
    target: u8,
    target_by_hand: bool,
    source: Option<PadSource>,
}

/// The example that the pad's drawing was taken from.
#[derive(Serialize, Tsify)]
pub struct PadSource {
    id: u16,
    row: usize,
    label: u8,
    trains: bool,
    changed: bool,
}

fn floats(values: &[f64]) -> Floats {
    values.iter().map(|&value| value as f32).collect()
}

#[wasm_bindgen]
impl Playground {
    #[wasm_bindgen(js_name = imagesScene)]
    pub fn images_scene(&self) -> Option<Ts<ImagesScene>> {
        let board = self.core.images()?;
        Some(give(&ImagesScene {
            set: board.set,
            side: board.side,
            counting: board.set.is_counting(),
            alone: board.alone.is_some(),
            preparation: board.preparation(),
            classes: board.classes.clone(),
            shares: board.shares,
            copies: board.copies,
        }))
    }

    #[wasm_bindgen(js_name = imagesPad)]
    pub fn images_pad(&self) -> Option<Ts<PadView>> {
        let (board, pad) = (self.core.images()?, self.core.pad());
        let source = pad.source.and_then(|id| {
            let (row, entry) = board.entries().into_iter().enumerate().find(|at| at.1.id == id)?;
            let trains = board.alone.is_none() && self.core.data().parts.of(row) == Part::Train;
            Some(PadSource { id, row, label: entry.label, trains, changed: pad.is_changed(board) })
        });
        Some(give(&PadView {
            painted: pad.drawing.pixels.is_some(),
            blank: pad.drawing.is_blank(),
            frame: pad.drawing.frame().filter(|_| board.centred),
            pixels: floats(&board.read(&pad.drawing)),
            target: if board.set.is_counting() { pad.target() } else { 0 },
            target_by_hand: pad.target.is_some(),
            source,
            strokes: pad.drawing.strokes,
        }))
    }

    /// Undefined while the pad is blank.
    #[wasm_bindgen(js_name = imagesAnswer)]
    pub fn images_answer(&self) -> Option<Ts<PadAnswer>> {
        self.core.pad_answer().as_ref().map(give)
    }

    #[wasm_bindgen(js_name = imagesGallery)]
    pub fn images_gallery(
        &self,
        filter: Ts<GalleryFilter>,
        only_wrong: bool,
        first: usize,
        most: usize,
    ) -> Result<Option<Ts<GalleryPage>>> {
        Ok(self.core.gallery_page(take(&filter)?, only_wrong, first, most).as_ref().map(give))
    }

    /// A picture of the gallery, from 0 for paper to 1 for full ink.
    #[wasm_bindgen(js_name = imagePixels)]
    pub fn image_pixels(&self, row: usize) -> Option<Ts<Floats>> {
        let gallery = self.core.images().map(|_| self.core.gallery())?;
        (row < gallery.len()).then(|| give(&floats(gallery.raw_inputs.row(row))))
    }

    /// The weights of a neuron of the first layer, one for each pixel.
    #[wasm_bindgen(js_name = imageWeights)]
    pub fn image_weights(&self, neuron: usize) -> Option<Ts<Floats>> {
        let layer = self.core.images().map(|_| &self.core.network().layers()[0])?;
        let weights = (0..layer.inputs()).map(|pixel| layer.weight(neuron, pixel));
        (neuron < layer.size()).then(|| give(&weights.collect()))
    }

    /// Sets a first-layer neuron's weights along a path on the pad, or with no path, all of them.
    #[wasm_bindgen(js_name = paintWeights)]
    pub fn paint_weights(
        &mut self,
        neuron: usize,
        #[wasm_bindgen(unchecked_param_type = "PadPoint[] | null")] path: JsValue,
        value: f32,
        gesture: u32,
    ) -> Result<()> {
        let path: Option<Vec<PadPoint>> = take_settings(&path)?;
        self.core.paint_weights(neuron, path.as_deref(), value, gesture)
    }
}
