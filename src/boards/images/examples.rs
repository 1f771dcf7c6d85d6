//! From the board to its data set.

use super::{Example, ImagesBoard, ImagesError, Pad, require};
use crate::data::pixels::Copies;
use crate::data::{Dataset, Lot, Name, Part, Parts, RawRows, Shape, Task};
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

/// Copies stop where all the images together would have more pixels than this.
const MOST_PIXELS: usize = 3_000_000;

/// An example, without its pixels.
#[derive(Clone, Copy)]
pub struct Entry {
    pub id: u16,
    pub label: u8,
    pub lot: Lot,
}

impl ImagesBoard {
    /// The first rows of the gallery: ready examples, then drawn ones. Copies follow them.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |&Example { id, label, lot, .. }| Entry { id, label, lot };
        let mut seen = [0; 10];
        let mut entries = Vec::new();
        for (id, &(_, first_label)) in (0..).zip(self.set.pictures().iter()) {
            let first_label = usize::from(first_label);
            let lot = if self.set.is_generated(id) {
                Lot::TRAINING
            } else {
                Lot::after(seen[first_label])
            };
            seen[first_label] += 1;
            let label = self.ready_labels.get(first_label).copied().flatten();
            let unchanged = label.map(|label| Entry { id, label, lot });
            let now = self.stored(id).map(|example| entry(example)).or(unchanged);
            entries.extend(now.filter(|_| self.removed.binary_search(&id).is_err()));
        }
        let stored = self.examples.iter().map(|example| entry(example));
        entries.extend(stored.filter(|entry| entry.id >= self.set.first_drawn_id()));
        entries
    }

    /// Nothing is held out while the pad trains alone, since any image may be put on it.
    pub(super) fn part_of(&self, entry: &Entry) -> Part {
        if self.alone.is_some() { Part::Train } else { entry.lot.part(self.shares) }
    }

    pub(super) fn is_moved(&self, entry: &Entry) -> bool {
        self.moved > 0 && self.part_of(entry) != Part::Train
    }

    pub(super) fn stored(&self, id: u16) -> Option<&Rc<Example>> {
        let at = self.examples.binary_search_by_key(&id, |example| example.id).ok()?;
        Some(&self.examples[at])
    }

    pub(super) fn example(&self, id: u16) -> Result<Example, ImagesError> {
        let entry = self.entries().into_iter().find(|entry| entry.id == id);
        let Entry { label, lot, .. } = entry.ok_or(ImagesError::NoSuchImage)?;
        let ready = || self.set.pictures()[usize::from(id)].0.clone().into();
        let drawing = self.stored(id).map_or_else(ready, |example| example.drawing.clone());
        Ok(Example { id, drawing, label, lot })
    }

    pub(super) fn most_copies(&self) -> usize {
        let entries = self.entries();
        let training = entries.iter().filter(|at| self.part_of(at) == Part::Train).count();
        let room = (MOST_PIXELS / (self.side * self.side)).saturating_sub(entries.len());
        (room / training.max(1)).min(Copies::MOST)
    }

    pub(super) fn check_copies(&self) -> Result<(), ImagesError> {
        let most = self.most_copies();
        require(self.copies.count <= most, ImagesError::TooManyCopies { most })
    }

    /// Every example, then the copies. Only training examples are copied, and every copy trains.
    pub fn gallery(&self) -> Dataset {
        let entries = self.entries();
        let drawn = self.drawn(&entries);
        let mut parts: Vec<Part> = entries.iter().map(|at| self.part_of(at)).collect();
        let mut labels: Vec<usize> = entries.iter().map(|entry| entry.label.into()).collect();
        let count: usize = drawn.iter().map(|one| 1 + one.copies.len()).sum();
        let mut values = Vec::with_capacity(count * self.side * self.side);
        drawn.iter().for_each(|one| one.picture.append_to(&mut values));
        for (row, one) in drawn.iter().enumerate() {
            for copy in &one.copies {
                copy.append_to(&mut values);
                labels.push(labels[row]);
                parts.push(Part::Train);
            }
        }
        self.labelled(values, &labels, Parts::from(parts).with_copies(self.copies.count))
    }

    pub(super) fn only(&self, pad: &Pad) -> Dataset {
        self.labelled(self.read(&pad.drawing), &[pad.target().into()], vec![Part::Train].into())
    }

    pub(super) fn labelled(&self, values: Vec<f64>, labels: &[usize], parts: Parts) -> Dataset {
        let names = |symbol, count| (0..count).map(|at| Name::numbered(symbol, at)).collect();
        let inputs = RawRows { names: names("x", self.side * self.side), values };
        let picture = Some(Shape::grey_square(self.side));
        if !self.set.is_counting() {
            let data = Dataset::classified(inputs, labels, self.classes.clone(), parts);
            return Dataset { picture, is_varied: self.varied, ..data };
        }
        let bits = labels.iter().flat_map(|label| [label / 2, label % 2].map(|bit| bit as f64));
        let targets = RawRows { names: names("y", 2), values: bits.collect() };
        Dataset { picture, ..Dataset::unscaled(Task::Bits, inputs, targets, parts) }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GalleryFilter {
    All,
    Part(Part),
    Copies,
    Class(usize),
}

impl GalleryFilter {
    /// The user's drawings from the newest, then the ready pictures, each followed by its copies.
    pub fn rows(self, board: &ImagesBoard, gallery: &Dataset) -> Vec<u32> {
        let entries = board.entries();
        let (parts, originals) = (&gallery.parts, entries.len() as u32);
        let ready = entries.partition_point(|entry| entry.id < board.set.first_drawn_id()) as u32;
        let mut rows = Vec::with_capacity(gallery.len());
        for row in (ready..originals).rev().chain(0..ready) {
            rows.push(row);
            if let Ok(place) = parts.rows(Part::Train).binary_search(&row) {
                let first = originals + (place * parts.copies()) as u32;
                rows.extend(first..first + parts.copies() as u32);
            }
        }
        rows.retain(|&row| self.keeps(gallery, row));
        rows
    }

    pub fn keeps(self, gallery: &Dataset, row: u32) -> bool {
        match self {
            Self::All => true,
            Self::Part(part) => gallery.parts.of(row as usize) == part,
            Self::Copies => gallery.parts.original(row) != row,
            Self::Class(class) => gallery.class(row as usize) == class,
        }
    }
}
