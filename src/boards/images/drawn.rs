//! The pictures of the last gallery, so that an edit draws only what it changes.

use super::examples::Entry;
use super::{Example, ImageSet, ImagesBoard};
use crate::data::Part;
use crate::data::pixels::{Copies, GreyImage};
use crate::math::{Purpose, Random};
use std::cell::RefCell;
use std::rc::{Rc, Weak};

/// An example as the models read it, with its copies.
pub(super) struct Drawn {
    id: u16,
    /// Empty for a ready picture.
    source: Weak<Example>,
    moved: u8,
    pub picture: GreyImage,
    pub copies: Vec<GreyImage>,
}

/// The set, the side, the centring and the copies: what all the pictures depend on.
type Style = (ImageSet, usize, bool, Copies);

thread_local! {
    /// In order of id.
    static LAST: RefCell<(Option<Style>, Vec<Rc<Drawn>>)> = RefCell::default();
}

impl ImagesBoard {
    pub(super) fn drawn(&self, entries: &[Entry]) -> Vec<Rc<Drawn>> {
        let (style, ready) =
            (Some((self.set, self.side, self.centred, self.copies)), self.set.pictures());
        let (last_style, last) = LAST.take();
        let last = if last_style == style { last } else { Vec::new() };
        let draw = |entry: &Entry| {
            let (id, stored) = (entry.id, self.stored(entry.id));
            let source = stored.map(Rc::downgrade).unwrap_or_default();
            let moved = if self.is_moved(entry) { self.moved } else { 0 };
            let count = if self.part_of(entry) == Part::Train { self.copies.count } else { 0 };
            if let Ok(at) = last.binary_search_by_key(&id, |old| old.id)
                && last[at].source.ptr_eq(&source)
                && (last[at].moved, last[at].copies.len()) == (moved, count)
            {
                return last[at].clone();
            }
            let mut picture = match stored {
                Some(example) => example.drawing.picture(self.side, self.preparation()),
                None => ready[usize::from(id)].0.resized(self.side),
            };
            if moved > 0 {
                picture = picture.moved(moved.into());
            }
            // Each example has its own stream, so adding another leaves its copies as they are.
            let mut random = Random::new(0, Purpose::Copies, id.into());
            let copies = (0..count).map(|_| self.copies.vary(&picture, &mut random)).collect();
            Rc::new(Drawn { id, source, moved, picture, copies })
        };
        let all: Vec<_> = entries.iter().map(draw).collect();
        LAST.set((style, all.clone()));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::Editable;
    use crate::boards::images::ImagesEdit::{self, *};
    use crate::data::pixels::Drawing;

    fn line(end: u8) -> Drawing {
        Drawing { pixels: None, strokes: vec![vec![[20, 30], [end, 200]]] }
    }

    #[test]
    fn an_edit_draws_only_what_it_changes_and_gives_what_drawing_afresh_does() {
        let mut board = ImagesBoard::ready(ImageSet::ThreeDigits);
        let mut redrawn = |edit: ImagesEdit| {
            let before = board.drawn(&board.entries());
            board.edit_alone(edit).unwrap();
            let (after, kept) = (board.drawn(&board.entries()), board.gallery());
            LAST.take();
            assert_eq!(kept.raw_inputs, board.gallery().raw_inputs);
            after.iter().filter(|new| !before.iter().any(|old| Rc::ptr_eq(old, new))).count()
        };
        for end in 0..9 {
            assert_eq!(redrawn(Add { drawing: line(20 * end), label: 1 }), 1);
        }
        assert_eq!(redrawn(Copies(super::Copies { count: 2, ..Default::default() })), 12);
        assert_eq!(redrawn(Replace { id: 0, drawing: line(7), label: 0 }), 1);
        assert_eq!(redrawn(Replace { id: 0, drawing: line(250), label: 0 }), 1);
        assert_eq!(redrawn(Remove(1)), 0);
        assert!(redrawn(Shares(super::super::Shares { validation: 0.0, test: 0.5 })) > 0);
        assert!(redrawn(MoveTest(2)) > 0);
        assert_eq!([Centre(true), Side(16)].map(&mut redrawn), [11, 11]);
        redrawn(RemoveClass(0));
    }
}
