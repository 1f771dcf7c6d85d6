//! What the Images board shows. The gallery, the bars and the pictures serve any board of pictures.

use super::{GalleryFilter, ImageSet, ImagesBoard, MOST_MOVED};
use crate::boards::WithPad;
use crate::data::pixels::{Copies, Preparation, Stroke};
use crate::data::{Dataset, Name, Part, Shares, Task, class_of};
use crate::playground::{GalleryPage, Playground};
use crate::view::{Floats, views};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

views! {
    ImagesView {
        ImagesScene() -> Option<ImagesScene> = scene;
        ImagesPad() -> Option<PadView> = pad;
        ImagesAnswer() -> Option<PadAnswer> = Playground::pad_answer;
        ImagesGallery(filter: GalleryFilter, only_wrong: bool, first: usize, most: usize)
            -> Option<GalleryPage> = Playground::gallery_page;
        /// A picture of the gallery, from 0 for paper to 1 for full ink.
        ImagePixels(row: usize) -> Option<Floats> = pixels;
        /// The weights of a neuron of the first layer, one for each pixel.
        ImageWeights(neuron: usize) -> Option<Floats> = weights;
    }
}

#[wasm_bindgen(typescript_custom_section)]
const STROKES: &str = "
/** A place on the drawing pad: whole numbers from 0 to 255, from its top left corner. */
export type PadPoint = [number, number];
export type Stroke = PadPoint[];";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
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
    /// How many of each image would fit.
    most_copies: usize,
    varied: bool,
    moved: u8,
    most_moved: u8,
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

#[derive(Serialize, Tsify)]
pub struct PadAnswer {
    /// One for each class, or for each bit.
    bars: Vec<f32>,
    winner: Option<usize>,
}

impl Playground {
    pub fn images(&self) -> Option<&ImagesBoard> {
        self.board().get()
    }

    /// The examples of the gallery, which is shown even while the pad's image trains alone.
    pub fn gallery(&self) -> Rc<Dataset> {
        let apart = self.images().filter(|board| board.alone.is_some());
        apart.map_or_else(|| self.data().clone(), |board| Rc::new(board.gallery()))
    }

    pub fn gallery_page(
        &self,
        filter: GalleryFilter,
        only_wrong: bool,
        first: usize,
        most: usize,
    ) -> Option<GalleryPage> {
        let gallery = self.data().picture.map(|_| self.gallery())?;
        let newest_first = (0..gallery.len() as u32).rev();
        let rows = match self.images() {
            Some(board) => filter.rows(board, &gallery),
            None => newest_first.filter(|&row| filter.keeps(&gallery, row)).collect(),
        };
        Some(self.answered_page(&gallery, &rows, only_wrong, first, most))
    }

    /// The lead model's answer to the drawing or the photo, if there is one.
    pub fn pad_answer(&self) -> Option<PadAnswer> {
        let pixels = match self.images() {
            Some(board) => board.query_of(&self.pad())?,
            None => self.data().picture.and(self.query())?.to_vec(),
        };
        let model = self.predictor(self.lead_model()).ok()?;
        let outputs = model.outputs(&pixels)?;
        let has_classes = self.data().task == Task::Classes;
        let winner = has_classes.then(|| class_of(&outputs, model.threshold()));
        let bars = if let [second] = outputs[..] { vec![1.0 - second, second] } else { outputs };
        Some(PadAnswer { bars, winner })
    }
}

fn scene(playground: &Playground) -> Option<ImagesScene> {
    let board = playground.images()?;
    Some(ImagesScene {
        set: board.set,
        side: board.side,
        counting: board.set.is_counting(),
        alone: board.alone.is_some(),
        preparation: board.preparation(),
        classes: board.classes.clone(),
        shares: board.shares,
        copies: board.copies,
        most_copies: board.most_copies(),
        varied: board.varied,
        moved: board.moved,
        most_moved: MOST_MOVED,
    })
}

fn pad(playground: &Playground) -> Option<PadView> {
    let (board, pad) = (playground.images()?, playground.pad());
    let source = pad.source.and_then(|id| {
        let (row, entry) = board.entries().into_iter().enumerate().find(|at| at.1.id == id)?;
        let trains = board.alone.is_none() && playground.data().parts.of(row) == Part::Train;
        Some(PadSource { id, row, label: entry.label, trains, changed: pad.is_changed(board) })
    });
    Some(PadView {
        painted: pad.drawing.pixels.is_some(),
        blank: pad.drawing.is_blank(),
        frame: pad.drawing.frame().filter(|_| board.centred),
        pixels: board.read(&pad.drawing)[..].into(),
        target: if board.set.is_counting() { pad.target() } else { 0 },
        target_by_hand: pad.target.is_some(),
        source,
        strokes: pad.drawing.strokes,
    })
}

fn pixels(playground: &Playground, row: usize) -> Option<Floats> {
    let gallery = playground.data().picture.map(|_| playground.gallery())?;
    (row < gallery.len()).then(|| gallery.raw_inputs.row(row).into())
}

fn weights(playground: &Playground, neuron: usize) -> Option<Floats> {
    let layer = playground
        .data()
        .picture
        .map(|_| &playground.network().layers()[0])
        .filter(|layer| layer.is_dense())?;
    let weights = (0..layer.inputs()).map(|pixel| layer.weight(neuron, pixel));
    (neuron < layer.size()).then(|| weights.collect())
}
