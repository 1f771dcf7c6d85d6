//! The drawing pad: the image that is put to the models, on its way to or from the gallery.

use super::{ImagesBoard, ImagesEdit, ImagesError, check_drawing, require};
use crate::boards::{BoardEdit, BoardError, WithPad};
use crate::data::Dataset;
use crate::data::pixels::{Drawing, GreyImage, PadPoint, Preparation, pixels_along, ready};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Pad {
    pub drawing: Drawing,
    /// When counting, a target set by hand in place of the count of black pixels.
    pub target: Option<u8>,
    /// The id of the example that the drawing was taken from.
    pub source: Option<u16>,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum PadEdit {
    StartStroke(PadPoint),
    ExtendStroke(Vec<PadPoint>),
    Paint {
        path: Vec<PadPoint>,
        level: u8,
    },
    Erase(Vec<PadPoint>),
    Clear,
    /// Puts a whole drawing on the pad.
    Put(Drawing),
    Target(u8),
    /// Lets the target follow the number of black pixels again.
    Count,
    /// Puts this row of the gallery on the pad.
    Take(usize),
    /// Moves the drawing to the gallery, with this label.
    Add(u8),
    /// Puts the drawing in the place of the example it was taken from, with this label.
    Replace(u8),
    /// Deletes the example that the drawing was taken from.
    Delete,
    TrainAlone(bool),
}

impl Pad {
    pub fn check(&self) -> Result<(), ImagesError> {
        check_drawing(&self.drawing)?;
        require(self.target.is_none_or(|target| target < 4), ImagesError::NoSuchImageClass)
    }

    /// The two target bits, as a number.
    pub fn target(&self) -> u8 {
        let counted = || ready::black_count(&self.drawing.picture(2, Preparation::AsDrawn));
        self.target.unwrap_or_else(counted)
    }

    fn edit(&mut self, edit: PadEdit, board: &ImagesBoard) -> Result<Vec<ImagesEdit>, ImagesError> {
        let source = self.source.ok_or(ImagesError::NoSuchImage);
        let mut alone = board.alone.is_some();
        let mut edits = Vec::new();
        match edit {
            PadEdit::StartStroke(point) => self.drawing.strokes.push(vec![point]),
            PadEdit::ExtendStroke(points) => self.drawing.extend_stroke(&points),
            PadEdit::Paint { path, level } => {
                self.drawing.paint(board.side, board.preparation(), &path, level);
            }
            PadEdit::Erase(path) => self.drawing.erase(board.side, &path),
            PadEdit::Clear => *self = Self::default(),
            PadEdit::Put(drawing) => *self = Self { drawing, ..Self::default() },
            PadEdit::Target(target) => self.target = Some(target),
            PadEdit::Count => self.target = None,
            PadEdit::Take(row) => *self = Self::taken(row, board)?,
            PadEdit::Add(label) => {
                edits.push(ImagesEdit::Add { drawing: std::mem::take(self).drawing, label });
            }
            PadEdit::Replace(label) => {
                let drawing = self.drawing.clone();
                edits.push(ImagesEdit::Replace { id: source?, drawing, label });
            }
            PadEdit::Delete => {
                edits.push(ImagesEdit::Remove(source?));
                *self = Self::default();
            }
            PadEdit::TrainAlone(on) => alone = on,
        }
        self.check()?;
        if alone || board.alone.is_some() {
            edits.push(ImagesEdit::Alone(alone.then(|| self.clone())));
        }
        Ok(edits)
    }

    fn taken(row: usize, board: &ImagesBoard) -> Result<Self, ImagesError> {
        let Some(entry) = board.entries().get(row).copied() else {
            // A copy can be looked at and drawn on, but there is nothing to put back.
            let gallery = board.gallery();
            require(row < gallery.len(), ImagesError::NoSuchImage)?;
            let picture = GreyImage::from_values(gallery.raw_inputs.row(row));
            return Ok(Self { drawing: picture.into(), ..Self::default() });
        };
        let drawing = board.example(entry.id)?.drawing;
        if board.is_moved(&entry) {
            // Put back, it would be moved twice.
            let moved = drawing.picture(board.side, board.preparation()).moved(board.moved.into());
            return Ok(Self { drawing: moved.into(), ..Self::default() });
        }
        let pad = Self { drawing, target: None, source: Some(entry.id) };
        let is_by_hand = board.set.is_counting() && entry.label != pad.target();
        Ok(Self { target: is_by_hand.then_some(entry.label), ..pad })
    }

    /// Whether the drawing differs from the example that it was taken from.
    pub fn is_changed(&self, board: &ImagesBoard) -> bool {
        let source = self.source.and_then(|id| board.example(id).ok());
        source.is_some_and(|source| source.drawing != self.drawing)
    }
}

impl WithPad for ImagesBoard {
    fn pad_in_training(&self) -> Option<&Pad> {
        self.alone.as_ref()
    }

    fn edit_pad(&self, pad: &mut Pad, edit: PadEdit) -> Result<Vec<BoardEdit>, BoardError> {
        Ok(pad.edit(edit, self)?.into_iter().map(BoardEdit::Images).collect())
    }

    fn clears_pad(&self, edit: &BoardEdit) -> bool {
        matches!(edit, BoardEdit::Images(ImagesEdit::Ready(_)))
    }

    fn query_of(&self, Pad { drawing, .. }: &Pad) -> Option<Vec<f64>> {
        (self.side == 2 || !drawing.is_blank()).then(|| self.read(drawing))
    }

    fn hides_tangle(&self, pad: &Pad) -> bool {
        self.preparation() == Preparation::Uci && pad.drawing.is_tangled()
    }

    fn showing(&self, query: &[f64], data: &Dataset) -> PadEdit {
        let row = (0..data.len()).find(|&row| data.raw_inputs.row(row) == query);
        row.map_or_else(|| PadEdit::Put(GreyImage::from_values(query).into()), PadEdit::Take)
    }

    fn inputs_along(&self, path: &[PadPoint]) -> Vec<usize> {
        pixels_along(path, self.side)
    }
}
