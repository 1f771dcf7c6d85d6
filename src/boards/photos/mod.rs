//! The Photos board: small colour pictures, from a camera, from files, or generated.

mod edit;
mod photo;
mod scenes;
mod views;

pub use edit::PhotosEdit;
pub use photo::Photo;
pub use views::PhotosView;

use super::images::{ImagesError, check_classes, with_filters};
use super::{BoardEdit, BoardError, Canvas, ExampleSource, GoalFact, Shared, Subject};
use crate::data::{Dataset, Lot, Name, Part, RawRows};
use crate::models::network::{LayerKind, PoolingSpec, Trainer, Training};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_PHOTOS: usize = 1_000;
const HELD_OUT: Lot = Lot(0);

/// The user's own, or balls and birds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum PhotoSet {
    Own,
    /// Every ball is on grass, and every bird in the sky.
    Usual,
    /// The same in training, and the other way round in the test.
    Swapped,
    /// Both on both in training, with the test of `Swapped`.
    Mixed,
}

/// The frames of one press of the button, or a single picture. They are near copies of each other,
/// so they train or are held out together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Burst {
    class: usize,
    held_out: bool,
    photos: Vec<Photo>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PhotosBoard {
    set: PhotoSet,
    classes: Vec<Name>,
    /// Whether training sees each picture turned, shifted and stretched anew.
    varied: bool,
    /// Empty for a generated set.
    bursts: Vec<Burst>,
    /// The photos that stayed with their owner when this work was shared.
    #[serde(default)]
    withheld: usize,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum PhotosError {
    #[error("the gallery holds at most {most} photos")]
    TooManyPhotos { most: usize },
    #[error("a generated set takes no other photos or classes")]
    GeneratedPhotos,
    #[error("a class needs something to learn from")]
    LastBurst,
}

impl Default for PhotosBoard {
    fn default() -> Self {
        Self::ready(PhotoSet::Own)
    }
}

impl PhotosBoard {
    fn ready(set: PhotoSet) -> Self {
        let is_own = set == PhotoSet::Own;
        let classes = match is_own {
            true => ["A", "B", "C"].map(Name::from).into(),
            false => scenes::CLASSES.map(Name::word).into(),
        };
        Self { set, classes, varied: is_own, bursts: Vec::new(), withheld: 0 }
    }

    /// Of the user's own.
    pub fn count(&self) -> usize {
        self.bursts.iter().map(|burst| burst.photos.len()).sum()
    }

    pub fn withheld(&self) -> usize {
        self.withheld
    }

    pub fn without_photos(&self) -> Self {
        Self { bursts: Vec::new(), withheld: self.count(), ..self.clone() }
    }

    /// For each row of the user's own photos, its burst and its place in it.
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        let bursts = self.bursts.iter().enumerate();
        bursts.flat_map(|(at, burst)| (0..burst.photos.len()).map(move |place| (at, place)))
    }

    fn check(&self) -> Result<(), BoardError> {
        check_classes(&self.classes)?;
        if self.count().saturating_add(self.withheld) > MOST_PHOTOS {
            return Err(PhotosError::TooManyPhotos { most: MOST_PHOTOS }.into());
        }
        if self.set != PhotoSet::Own
            && *self != (Self { varied: self.varied, ..Self::ready(self.set) })
        {
            return Err(PhotosError::GeneratedPhotos.into());
        }
        self.bursts.iter().try_for_each(|burst| match burst {
            _ if burst.class >= self.classes.len() => Err(ImagesError::NoSuchImageClass.into()),
            _ if burst.photos.is_empty() => Err(ImagesError::NoSuchImage.into()),
            _ => Ok(()),
        })
    }

    fn examples(&self, bursts: &[Burst]) -> Dataset {
        let count: usize = bursts.iter().map(|burst| burst.photos.len()).sum();
        let mut values = Vec::with_capacity(count * Photo::SHAPE.count());
        let (mut classes, mut parts) = (Vec::new(), Vec::new());
        for burst in bursts {
            for photo in &burst.photos {
                photo.append_to(&mut values);
                classes.push(burst.class);
                parts.push(if burst.held_out { Part::Test } else { Part::Train });
            }
        }
        let names = (0..Photo::SHAPE.count()).map(|at| Name::numbered("x", at)).collect();
        let inputs = RawRows { names, values };
        let data = Dataset::classified(inputs, &classes, self.classes.clone(), parts.into());
        Dataset { picture: Some(Photo::SHAPE), is_varied: self.varied, ..data }
    }
}

impl ExampleSource for PhotosBoard {
    fn dataset(&self, _epoch: u32) -> Result<Dataset, BoardError> {
        self.check()?;
        Ok(match self.set {
            PhotoSet::Own => self.examples(&self.bursts),
            generated => self.examples(&scenes::bursts(generated)),
        })
    }

    fn columns(&self) -> Result<Dataset, BoardError> {
        self.check().map(|()| self.examples(&[]))
    }

    fn trainer(&self, data: &Dataset, seed: u32) -> Result<Trainer, BoardError> {
        let mut starter = with_filters(data);
        if self.set == PhotoSet::Own {
            // One number for each map: what was found and not where, which a few bursts cannot teach.
            starter.layers[3] = LayerKind::Pooling(PoolingSpec { window: 10 }).into();
        }
        // Epochs are short, and photos may come at any time: the rate must not fade.
        starter.training = Training { rate: 0.002, decay: 0.0, batch: 16, ..starter.training };
        Ok(starter.trainer(data, seed)?)
    }

    fn subject(&self) -> Subject {
        Subject::Photos(self.set)
    }

    /// A line of dots for each class. Lists of work are seen by others, so it shows no photo.
    fn portrait(&self, data: &Dataset, canvas: &mut Canvas) {
        for (class, count) in data.class_counts().into_iter().enumerate() {
            let down = (class + 1) as f64 / (self.classes.len() + 1) as f64;
            for dot in 0..count.div_ceil(10).clamp(1, 8) {
                canvas.dot([0.15 + 0.1 * dot as f64, down], 3.5, class);
            }
        }
    }

    fn bytes(&self, shared: Shared) -> usize {
        let photos = self.bursts.iter().flat_map(|burst| &burst.photos);
        let each = |photo: &Photo| size_of::<Photo>() + shared.count(&photo.0, photo.0.len());
        size_of_val(&self.bursts[..]) + photos.map(each).sum::<usize>()
    }

    fn lots(&self) -> Option<Vec<Lot>> {
        let lot = |(at, _): (usize, usize)| {
            if self.bursts[at].held_out { HELD_OUT } else { Lot::TRAINING }
        };
        (self.set == PhotoSet::Own).then(|| self.places().map(lot).collect())
    }

    fn holding_nothing_out(&self) -> Option<BoardEdit> {
        (self.set == PhotoSet::Own).then_some(BoardEdit::Photos(PhotosEdit::TrainOnAll))
    }

    fn holds(&self, fact: &GoalFact) -> bool {
        *fact == GoalFact::Photos(self.set)
    }
}
