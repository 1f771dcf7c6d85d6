//! What the Photos board shows. Its gallery and its bars are the Images board's views.

use super::{MOST_PHOTOS, Photo, PhotoSet, PhotosBoard};
use crate::data::{Name, Part};
use crate::playground::Playground;
use crate::view::views;
use serde::Serialize;
use tsify::Tsify;

const MOST_SAMPLES: usize = 8;

views! {
    PhotosView {
        PhotosScene() -> Option<PhotosScene> = scene;
        /// The example that the query is.
        PhotoAsked() -> Option<PhotoAsked> = asked;
        /// Whether sharing the open work would send someone's photos, or leave them out.
        HoldsPhotos() -> bool = Playground::holds_photos;
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PhotosScene {
    set: PhotoSet,
    side: usize,
    classes: Vec<Name>,
    /// One for each class.
    albums: Vec<Album>,
    varied: bool,
    withheld: usize,
    most: usize,
    /// How many more photos would fit.
    room: usize,
}

#[derive(Serialize, Tsify)]
pub struct Album {
    training: usize,
    test: usize,
    /// A few rows, from its first photo to its last, and whether each is held out.
    samples: Vec<(usize, bool)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PhotoAsked {
    row: usize,
    held_out: bool,
    /// The photos in its burst. None, in a generated set.
    burst: usize,
}

fn scene(playground: &Playground) -> Option<PhotosScene> {
    let (board, data) = (playground.board().get::<PhotosBoard>()?, playground.data());
    let album = |class: usize| {
        let rows = (0..data.len()).filter(|&row| data.class(row) == class);
        let rows: Vec<_> = rows.map(|row| (row, data.parts.of(row) != Part::Train)).collect();
        let test = rows.iter().filter(|(_, held_out)| *held_out).count();
        let shown = rows.len().min(MOST_SAMPLES);
        let sample = |at: usize| rows[at * (rows.len() - 1) / (shown - 1).max(1)];
        Album { training: rows.len() - test, test, samples: (0..shown).map(sample).collect() }
    };
    Some(PhotosScene {
        set: board.set,
        side: Photo::SIDE,
        classes: board.classes.clone(),
        albums: (0..board.classes.len()).map(album).collect(),
        varied: board.varied,
        withheld: board.withheld,
        most: MOST_PHOTOS,
        room: MOST_PHOTOS - board.count(),
    })
}

fn asked(playground: &Playground) -> Option<PhotoAsked> {
    let (board, row) = (playground.board().get::<PhotosBoard>()?, playground.asked_row()?);
    let burst = board.places().nth(row).map_or(0, |(at, _)| board.bursts[at].photos.len());
    Some(PhotoAsked { row, held_out: playground.data().parts.of(row) != Part::Train, burst })
}
