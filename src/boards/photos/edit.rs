use super::{Burst, Photo, PhotoSet, PhotosBoard, PhotosError};
use crate::boards::images::{ImagesError, rename_class};
use crate::boards::{BoardError, Editable, Effect, Intent, LONGEST_CLASS_NAME};
use crate::data::{Lot, Name};
use crate::models::network::Network;
use serde::Deserialize;
use tsify::Tsify;

/// A photo, or its burst, is named by its row among the examples.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum PhotosEdit {
    Ready(PhotoSet),
    /// One burst.
    Record {
        class: usize,
        photos: Vec<Photo>,
    },
    /// Separate pictures: each is a burst by itself.
    Add {
        class: usize,
        photos: Vec<Photo>,
    },
    /// Separate pictures, for classes that are found by name or made.
    Folders(Vec<PhotoFolder>),
    Remove(usize),
    RemoveBurst(usize),
    /// Moves a burst to the test, or back to training.
    HoldOut {
        row: usize,
        on: bool,
    },
    TrainOnAll,
    Vary(bool),
    Clear,
    AddClass,
    RenameClass {
        class: usize,
        name: String,
    },
    RemoveClass(usize),
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct PhotoFolder {
    name: String,
    photos: Vec<Photo>,
}

impl Editable for PhotosBoard {
    type Edit = PhotosEdit;

    fn edit(&mut self, edit: PhotosEdit, _: &Network) -> Result<Effect, BoardError> {
        use PhotoSet::{Swapped, Usual};
        match edit {
            // Only the test differs, so the same network can sit both.
            PhotosEdit::Ready(set @ (Usual | Swapped)) if matches!(self.set, Usual | Swapped) => {
                self.set = set;
            }
            PhotosEdit::Ready(set) => {
                *self = Self::ready(set);
                return Ok(Effect::Restart);
            }
            PhotosEdit::Record { class, photos } => self.add(class, [photos])?,
            PhotosEdit::Add { class, photos } => self.add_each(class, photos)?,
            PhotosEdit::Folders(folders) => self.add_folders(folders)?,
            PhotosEdit::Remove(row) => {
                let (at, place) = self.place(row)?;
                self.bursts[at].photos.remove(place);
                self.bursts.retain(|burst| !burst.photos.is_empty());
            }
            PhotosEdit::RemoveBurst(row) => drop(self.bursts.remove(self.place(row)?.0)),
            PhotosEdit::HoldOut { row, on: true } => return self.hold_out(row),
            PhotosEdit::HoldOut { row, on: false } => self.set_lot(row, Lot::TRAINING)?,
            PhotosEdit::TrainOnAll => {
                self.bursts.iter_mut().for_each(|burst| burst.held_out = false);
            }
            PhotosEdit::Vary(varied) => self.varied = varied,
            PhotosEdit::Clear => (self.bursts, self.withheld) = Default::default(),
            PhotosEdit::AddClass => self.classes.extend(Name::unused_letter(&self.classes)),
            PhotosEdit::RenameClass { class, name } => {
                rename_class(&mut self.classes, class, &name)?;
            }
            PhotosEdit::RemoveClass(class) => self.remove_class(class)?,
        }
        Ok(Effect::CarryOn)
    }

    fn intent(edit: &PhotosEdit) -> Intent {
        match edit {
            PhotosEdit::Ready(_) | PhotosEdit::Clear => Intent::Replace,
            PhotosEdit::HoldOut { .. } | PhotosEdit::TrainOnAll | PhotosEdit::Vary(_) => {
                Intent::Set
            }
            _ => Intent::Make,
        }
    }

    /// The whole burst follows.
    fn set_lot(&mut self, row: usize, lot: Lot) -> Result<(), BoardError> {
        let (at, _) = self.place(row)?;
        if lot == Lot::TRAINING {
            self.move_burst(at, false);
        }
        Ok(())
    }

    /// Of photos that were withheld, only the number is known.
    fn has_examples_of(&self, other: &Self) -> bool {
        let (board, is_withheld) = (|one: &Self| (one.set, one.classes.clone()), self.withheld > 0);
        let count = |one: &Self| one.count() + one.withheld;
        match is_withheld || other.withheld > 0 {
            true => board(self) == board(other) && count(self) == count(other),
            false => self == other,
        }
    }
}

impl PhotosBoard {
    fn place(&self, row: usize) -> Result<(usize, usize), ImagesError> {
        self.places().nth(row).ok_or(ImagesError::NoSuchImage)
    }

    /// The photos of a class that train, and those that are held out.
    pub(super) fn sizes(&self, class: usize) -> [usize; 2] {
        let mut sizes = [0; 2];
        for burst in self.bursts.iter().filter(|burst| burst.class == class) {
            sizes[usize::from(burst.held_out)] += burst.photos.len();
        }
        sizes
    }

    /// A burst is held out if the test has under a fifth of its class, unless the test would then
    /// have over three fifths. So the first one trains, and the second is the test.
    fn add(
        &mut self,
        class: usize,
        bursts: impl IntoIterator<Item = Vec<Photo>>,
    ) -> Result<(), ImagesError> {
        self.classes.get(class).ok_or(ImagesError::NoSuchImageClass)?;
        let mut sizes = self.sizes(class);
        for photos in bursts {
            let [training, test] = sizes;
            let held_out = 4 * test < training && 2 * (test + photos.len()) <= 3 * training;
            sizes[usize::from(held_out)] += photos.len();
            self.bursts.push(Burst { class, held_out, photos });
            self.withheld = 0;
        }
        Ok(())
    }

    fn add_each(&mut self, class: usize, photos: Vec<Photo>) -> Result<(), ImagesError> {
        self.add(class, photos.into_iter().map(|photo| vec![photo]))
    }

    /// The letters that a new board starts with make way, unless they have photos.
    fn add_folders(&mut self, folders: Vec<PhotoFolder>) -> Result<(), BoardError> {
        let is_spare = |board: &Self, class: usize| {
            let is_letter = matches!(board.classes[class].as_str().as_bytes(), [b'A'..=b'Z']);
            is_letter && board.withheld == 0 && board.sizes(class) == [0; 2]
        };
        let name_of = |folder: &PhotoFolder| {
            Name::Text(folder.name.trim().chars().take(LONGEST_CLASS_NAME).collect())
        };
        let names: Vec<Name> = folders.iter().map(name_of).collect();
        let mut spare: Vec<usize> = (0..self.classes.len())
            .filter(|&class| is_spare(self, class) && !names.contains(&self.classes[class]))
            .rev()
            .collect();
        let is_whole_set = folders.len() > 1;
        for (name, folder) in names.into_iter().zip(folders) {
            let found = self.classes.iter().position(|class| *class == name);
            let class = found.or_else(|| spare.pop()).unwrap_or(self.classes.len());
            self.classes.splice(class..self.classes.len().min(class + 1), [name]);
            self.add_each(class, folder.photos)?;
            // At once, or thousands of folders would be slow to refuse.
            self.check()?;
        }
        for class in spare {
            if is_whole_set && self.classes.len() > 2 {
                self.remove_class(class)?;
            }
        }
        Ok(())
    }

    /// Bursts that have a photo in common go together.
    fn move_burst(&mut self, first: usize, held_out: bool) {
        let mut waiting = vec![first];
        while let Some(at) = waiting.pop() {
            if std::mem::replace(&mut self.bursts[at].held_out, held_out) == held_out {
                continue;
            }
            let moved = &self.bursts[at].photos;
            let follows = |burst: &Burst| {
                burst.held_out != held_out && burst.photos.iter().any(|photo| moved.contains(photo))
            };
            waiting.extend((0..self.bursts.len()).filter(|&other| follows(&self.bursts[other])));
        }
    }

    /// What has been learnt cannot be a test, so training starts again.
    fn hold_out(&mut self, row: usize) -> Result<Effect, BoardError> {
        let (at, _) = self.place(row)?;
        self.move_burst(at, true);
        if self.sizes(self.bursts[at].class)[0] == 0 {
            return Err(PhotosError::LastBurst.into());
        }
        Ok(Effect::NewWeights)
    }

    fn remove_class(&mut self, class: usize) -> Result<(), ImagesError> {
        self.classes.get(class).ok_or(ImagesError::NoSuchImageClass)?;
        self.classes.remove(class);
        self.bursts.retain(|burst| burst.class != class);
        self.bursts.iter_mut().for_each(|burst| burst.class -= usize::from(burst.class > class));
        Ok(())
    }
}
