//! The only place that names every board: the list itself, and the saved words that boards add to.

pub use super::images::{Pad, PadEdit};
pub use super::photos::Photo;
pub use super::rows::{GivenData, RowsError, check_query, check_rows};
pub use super::table::RowEdit;
pub use super::text::GivenText;

use super::dispatch::boards;
use super::images::{ImageSet, ImagesBoard, ImagesEdit, ImagesError, ImagesView};
use super::photos::{PhotoSet, PhotosBoard, PhotosEdit, PhotosError, PhotosView};
use super::plane::{PlaneBoard, PlaneEdit, PlaneError, PlaneView, Ready};
use super::rows::{RowsBoard, RowsEdit, RowsView};
use super::sketch::{SketchBoard, SketchEdit, SketchError, SketchView};
use super::table::{TableBoard, TableEdit, TableView};
use super::text::{TextBoard, TextEdit, TextView};
use super::{BoardKindError, Editable, Effect, ExampleSource, Intent};
use crate::data::text::{ReadyText, TextError, TextKind, Unit};
use crate::data::{BulkError, Lot};
use crate::models::Model;
use crate::models::network::{Activation, Blame, ClassicFilter, Network, NetworkError};
use crate::table::SampleTable;
use crate::table::prepare::{ColumnEncoding, GapRule, PrepareError};
use crate::view::view_groups;
use serde::{Deserialize, Serialize};
use std::any::Any;
use tsify::Tsify;

// The tabs in order, with their boards. The page opens on the first tab, and a tab on its first.
boards! {
    Plane { Plane(PlaneBoard, PlaneEdit, PlaneError, PlaneView) }
    Images {
        Images(ImagesBoard, ImagesEdit, ImagesError, ImagesView)
        Photos(PhotosBoard, PhotosEdit, PhotosError, PhotosView)
    }
    Table {
        Table(TableBoard, TableEdit, PrepareError, TableView)
        Rows(RowsBoard, RowsEdit, RowsError, RowsView)
    }
    Text { Text(TextBoard, TextEdit, TextError, TextView) }
    Sketch { Sketch(SketchBoard, SketchEdit, SketchError, SketchView) }
}

/// What a list of work calls a board.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "name", rename_all = "kebab-case")]
pub enum Subject {
    Plane(Ready),
    Images(ImageSet),
    Photos(PhotoSet),
    Sample(SampleTable),
    File(String),
    Rows,
    Text(ReadyText),
    OwnText,
    Sketch,
}

/// Something that a goal can ask the pupil to have set up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum GoalFact {
    Plane(Ready),
    Painted,
    Endless,
    Table(SampleTable),
    TableFromFile,
    /// The column is an input, with this encoding.
    Encoded(usize, ColumnEncoding),
    Gaps(usize, GapRule),
    /// A graph of the sketch plots a neuron that has an input.
    Plotted,
    Query(Vec<f64>),
    Propagated,
    /// The pad holds a drawing that was not taken from the gallery.
    Drawn,
    Photos(PhotoSet),
    /// The held-out images are moved by this many pixels.
    Moved(u8),
    /// Training sees its pictures turned, shifted and stretched.
    Varied,
    /// A filter of the first layer is this one.
    Filter(ClassicFilter),
    /// The query is an example that gets a wrong answer.
    Mistake,
    /// The run's first step, on this row, has just been learnt and is on display.
    FirstStep(u32),
    /// The targets, row after row, are not these.
    TargetsOtherThan(Vec<f64>),
    Blame(Blame),
    /// Of every hidden layer.
    Activation(Activation),
    Biases,
    RandomStart,
    /// Play is set to stop at the best validation error.
    StopsAtBest,
    /// Play went back to the best validation error.
    StoppedAtBest,
    Text(TextKind),
    OwnText,
    Unit(Unit),
    /// The network has a layer of attention.
    Attention,
    /// The model that goals are about.
    Model(Model),
    /// The line being written contains one of these: one for each language.
    Written(Vec<String>),
    LineEnded,
    /// The last token of the line being written was drawn by chance.
    TokenDrawn,
}

impl Board {
    /// The board for a program's data.
    pub fn given(data: GivenData) -> Self {
        Self::Rows(RowsBoard::given(data))
    }

    pub fn given_text(text: GivenText) -> Self {
        Self::Text(text.into())
    }

    /// The ready text that is open, if any.
    pub fn ready_text(&self) -> Option<ReadyText> {
        self.get::<TextBoard>()?.source.ready()
    }

    /// A board that is quick to make and to write.
    pub fn stand_in() -> Self {
        Self::new(BoardKind::Sketch)
    }
}
