use super::sets::SMALLEST_CENTRED;
use super::{
    Example, ImageSet, ImagesBoard, ImagesError, MOST_DRAWINGS, Pad, rename_class, require,
};
use crate::boards::{BoardError, Editable, Effect, Intent};
use crate::data::pixels::{Copies, Drawing};
use crate::data::{Lot, Name, Shares};
use crate::models::network::Network;
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

/// A `label` is a class, or when counting, the two target bits as a number.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum ImagesEdit {
    Ready(ImageSet),
    Side(usize),
    Centre(bool),
    Copies(Copies),
    Vary(bool),
    /// Moves the held-out images this many pixels to the right.
    MoveTest(u8),
    Shares(Shares),
    Add {
        drawing: Drawing,
        label: u8,
    },
    Replace {
        id: u16,
        drawing: Drawing,
        label: u8,
    },
    Remove(u16),
    /// Empties the gallery.
    Clear,
    /// Trains on this pad's image alone, or with nothing, on the gallery again.
    Alone(Option<Pad>),
    AddClass,
    RenameClass {
        class: usize,
        name: String,
    },
    RemoveClass(u8),
}

impl Editable for ImagesBoard {
    type Edit = ImagesEdit;

    fn edit(&mut self, edit: ImagesEdit, _: &Network) -> Result<Effect, BoardError> {
        match edit {
            ImagesEdit::Ready(set) => {
                *self = Self::ready(set);
                return Ok(Effect::Restart);
            }
            ImagesEdit::Side(side) if side == self.side => {}
            ImagesEdit::Side(side) => {
                if (side >= SMALLEST_CENTRED) != (self.side >= SMALLEST_CENTRED) {
                    self.centred = side >= SMALLEST_CENTRED || self.set.bulk().is_some();
                }
                self.side = side;
                return Ok(Effect::Restart);
            }
            ImagesEdit::Centre(centred) => {
                self.centred = centred;
                return Ok(Effect::NewWeights);
            }
            ImagesEdit::Copies(copies) => self.copies = copies,
            ImagesEdit::Vary(varied) => self.varied = varied,
            ImagesEdit::MoveTest(pixels) => self.moved = pixels,
            ImagesEdit::Shares(shares) => {
                self.shares = shares;
                return Ok(Effect::NewWeights);
            }
            ImagesEdit::Add { drawing, label } => self.add(drawing, label)?,
            ImagesEdit::Replace { id, drawing, label } => {
                self.store(Example { drawing, label, ..self.example(id)? })?;
            }
            ImagesEdit::Remove(id) => self.remove(self.example(id)?.id),
            ImagesEdit::Clear => {
                (self.ready_labels, self.removed, self.examples) = Default::default();
            }
            ImagesEdit::Alone(pad) => self.alone = pad,
            ImagesEdit::AddClass => self.classes.extend(Name::unused_letter(&self.classes)),
            ImagesEdit::RenameClass { class, name } => {
                rename_class(&mut self.classes, class, &name)?;
            }
            ImagesEdit::RemoveClass(class) => self.remove_class(class)?,
        }
        Ok(Effect::CarryOn)
    }

    fn intent(edit: &ImagesEdit) -> Intent {
        use ImagesEdit::*;
        match edit {
            Ready(_) | Clear => Intent::Replace,
            Side(_) | Centre(_) | Copies(_) | Vary(_) | MoveTest(_) | Shares(_) | Alone(_) => {
                Intent::Set
            }
            _ => Intent::Make,
        }
    }

    /// `row` is a place among the `entries`.
    fn set_lot(&mut self, row: usize, lot: Lot) -> Result<(), BoardError> {
        let id = self.entries().get(row).ok_or(ImagesError::NoSuchImage)?.id;
        Ok(self.store(Example { lot, ..self.example(id)? })?)
    }
}

impl ImagesBoard {
    fn add(&mut self, drawing: Drawing, label: u8) -> Result<(), ImagesError> {
        let next = self.examples.last().map_or(Some(0), |last| last.id.checked_add(1));
        let id = next
            .ok_or(ImagesError::GalleryFull { most: MOST_DRAWINGS })?
            .max(self.set.first_drawn_id());
        let alike = |example: &&Rc<Example>| {
            example.id >= self.set.first_drawn_id() && example.label == label
        };
        let lot = Lot::next(self.examples.iter().filter(alike).map(|example| example.lot));
        self.store(Example { id, drawing, label, lot })
    }

    fn store(&mut self, example: Example) -> Result<(), ImagesError> {
        // On 2 x 2, four white pixels are an image like any other.
        require(self.side == 2 || !example.drawing.is_blank(), ImagesError::BlankPad)?;
        match self.examples.binary_search_by_key(&example.id, |other| other.id) {
            Ok(at) => self.examples[at] = Rc::new(example),
            Err(at) => self.examples.insert(at, Rc::new(example)),
        }
        Ok(())
    }

    fn remove(&mut self, id: u16) {
        self.examples.retain(|example| example.id != id);
        if let (Err(at), true) = (self.removed.binary_search(&id), id < self.set.first_drawn_id()) {
            self.removed.insert(at, id);
        }
    }

    fn remove_class(&mut self, class: u8) -> Result<(), ImagesError> {
        require(usize::from(class) < self.classes.len(), ImagesError::NoSuchImageClass)?;
        self.classes.remove(class.into());
        for example in self.examples.clone().iter().filter(|example| example.label == class) {
            self.remove(example.id);
        }
        for example in self.examples.iter_mut().filter(|example| example.label > class) {
            Rc::make_mut(example).label -= 1;
        }
        for label in &mut self.ready_labels {
            *label = label.filter(|&old| old != class).map(|old| old - u8::from(old > class));
        }
        Ok(())
    }
}
