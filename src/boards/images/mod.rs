//! The Images board: small grey pictures, drawn or ready-made.

mod classes;
mod drawn;
mod edit;
mod examples;
mod one_filter;
mod pad;
mod sets;
mod views;

pub use classes::{check_classes, rename_class};
pub use edit::ImagesEdit;
pub use examples::GalleryFilter;
pub use pad::{Pad, PadEdit};
pub use sets::{ImageSet, with_filters};
pub use views::ImagesView;

use super::{
    BoardEdit, BoardError, Canvas, ExampleSource, GoalFact, MOST_CLASSES, Shared, Subject, WithPad,
};
use crate::data::pixels::{Copies, Drawing, Preparation, SIDES};
use crate::data::{Bulk, Dataset, Lot, Name, Parts, Shares};
use crate::models::network::Trainer;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

const MOST_DRAWINGS: usize = 1_000;
const MOST_MOVED: u8 = 8;
const MOST_POINTS: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    id: u16,
    drawing: Drawing,
    /// A class, or when counting, the two target bits as a number.
    label: u8,
    lot: Lot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ImagesBoard {
    /// The ready pictures are not stored: only how the board differs from them.
    pub set: ImageSet,
    pub side: usize,
    pub centred: bool,
    /// Empty when counting.
    pub classes: Vec<Name>,
    pub shares: Shares,
    pub copies: Copies,
    /// Whether training sees each picture turned, shifted and stretched anew.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub varied: bool,
    /// How many pixels to the right the held-out images are moved.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub moved: u8,
    /// While training is on the pad's image alone, the pad is kept here, so that it rewinds.
    pub alone: Option<Pad>,
    /// What each label of the ready set has become. Nothing, if its class was removed.
    ready_labels: Vec<Option<u8>>,
    /// Ready examples that were deleted, in order.
    removed: Vec<u16>,
    /// Ready examples that were changed, then drawn ones, in order of id.
    examples: Vec<Rc<Example>>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ImagesError {
    #[error("the grid must be 2, 5, 8, 16 or 28 pixels a side, and 2 for counting black pixels")]
    ImageSide,
    #[error("images need from 2 to {most} classes, and none for counting black pixels")]
    ImageClassCount { most: usize },
    #[error("a class name needs from 1 to {most} characters")]
    ImageClassName { most: usize },
    #[error("another class already has this name")]
    ImageClassTaken,
    #[error("there is no such class or target")]
    NoSuchImageClass,
    #[error("there is no such image")]
    NoSuchImage,
    #[error("a drawing has impossible pixels, an empty stroke, or more than {most} points")]
    BadDrawing { most: usize },
    #[error("the pad is blank")]
    BlankPad,
    #[error("the gallery is full: it holds {most} drawings, or fewer if they are very long")]
    GalleryFull { most: usize },
    #[error("at most {most} copies of each image fit on this grid")]
    TooManyCopies { most: usize },
    #[error(
        "a shift is at most 0.3, a move 8 pixels, noise at most 0.5, and at most 90% of images are held out"
    )]
    ImageSettings,
}

impl Default for ImagesBoard {
    fn default() -> Self {
        Self::ready(ImageSet::Handwritten)
    }
}

fn is_zero(pixels: &u8) -> bool {
    *pixels == 0
}

fn require(holds: bool, error: ImagesError) -> Result<(), ImagesError> {
    if holds { Ok(()) } else { Err(error) }
}

fn check_drawing(drawing: &Drawing) -> Result<(), ImagesError> {
    require(drawing.is_valid(), ImagesError::BadDrawing { most: Drawing::MOST_POINTS })
}

impl ImagesBoard {
    pub fn preparation(&self) -> Preparation {
        match (self.centred, self.set) {
            (false, _) => Preparation::AsDrawn,
            (true, ImageSet::Handwritten) => Preparation::Uci,
            (true, ImageSet::Mnist) => Preparation::Mnist,
            (true, _) => Preparation::Centred,
        }
    }

    /// What the models read for a drawing.
    pub fn read(&self, drawing: &Drawing) -> Vec<f64> {
        drawing.picture(self.side, self.preparation()).values().collect()
    }

    fn check(&self) -> Result<(), ImagesError> {
        use ImagesError::*;
        let counting = self.set.is_counting();
        require(SIDES.contains(&self.side) && (self.side == 2 || !counting), ImageSide)?;
        match counting {
            true => require(self.classes.is_empty(), ImageClassCount { most: MOST_CLASSES })?,
            false => check_classes(&self.classes)?,
        }
        require(self.moved <= if counting { 0 } else { MOST_MOVED }, ImageSettings)?;
        require(self.shares.is_valid() && self.copies.is_valid(), ImageSettings)?;
        require(if counting { !self.varied } else { self.alone.is_none() }, ImageSettings)?;
        self.alone.iter().try_for_each(Pad::check)?;

        let points: usize = self.examples.iter().map(|example| example.drawing.points()).sum();
        let has_room = self.examples.len() <= MOST_DRAWINGS && points <= MOST_POINTS;
        require(has_room, GalleryFull { most: MOST_DRAWINGS })?;
        self.examples.iter().try_for_each(|example| check_drawing(&example.drawing))?;
        let in_order = self.examples.is_sorted_by(|one, next| one.id < next.id);
        require(in_order && self.removed.is_sorted(), NoSuchImage)?;

        let label_count = if counting { 4 } else { self.classes.len() };
        let own = self.examples.iter().map(|example| example.label);
        let mut labels = own.chain(self.ready_labels.iter().flatten().copied());
        require(labels.all(|label| usize::from(label) < label_count), NoSuchImageClass)
    }
}

impl ExampleSource for ImagesBoard {
    fn dataset(&self, _epoch: u32) -> Result<Dataset, BoardError> {
        self.columns()?;
        Ok(self.alone.as_ref().map_or_else(|| self.gallery(), |pad| self.only(pad)))
    }

    fn columns(&self) -> Result<Dataset, BoardError> {
        self.set.bulk().map(Bulk::bytes).transpose()?;
        self.check()?;
        self.check_copies()?;
        Ok(self.labelled(Vec::new(), &[], Parts::default()))
    }

    fn trainer(&self, data: &Dataset, seed: u32) -> Result<Trainer, BoardError> {
        Ok(self.set.starter(data).trainer(data, seed)?)
    }

    fn bytes(&self, shared: Shared) -> usize {
        let drawings = self.examples.iter().map(|one| shared.count(one, one.drawing.bytes()));
        size_of_val(&self.examples[..]) + size_of_val(&self.removed[..]) + drawings.sum::<usize>()
    }

    /// The network of the one image cannot learn its whole gallery.
    fn stronger_trainer(&self, data: &Dataset, seed: u32) -> Option<Result<Trainer, BoardError>> {
        (self.set == ImageSet::OneImage).then(|| Self::ready(ImageSet::Sixteen).trainer(data, seed))
    }

    fn subject(&self) -> Subject {
        Subject::Images(self.set)
    }

    /// The newest images, without their copies.
    fn portrait(&self, data: &Dataset, canvas: &mut Canvas) {
        let originals = (0..data.len() as u32).rev().filter(|&row| data.parts.original(row) == row);
        let across = if data.len() > 4 { 3 } else { 2 };
        for (place, row) in originals.take(across * across).enumerate() {
            canvas.tile(place, across, data.raw_inputs.row(row as usize), self.side);
        }
    }

    /// Copies come after the entries, and have none to change.
    fn lots(&self) -> Option<Vec<Lot>> {
        Some(match self.alone {
            Some(_) => vec![Lot::TRAINING],
            None => self.entries().iter().map(|entry| entry.lot).collect(),
        })
    }

    fn holding_nothing_out(&self) -> Option<BoardEdit> {
        Some(BoardEdit::Images(ImagesEdit::Shares(Shares::NONE)))
    }

    fn holds(&self, fact: &GoalFact) -> bool {
        *fact == GoalFact::Moved(self.moved)
    }

    fn with_pad(&self) -> Option<&dyn WithPad> {
        Some(self)
    }
}
