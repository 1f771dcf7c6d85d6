//! The plane in a document. Ready points that nobody has changed are drawn again from their seed,
//! not listed: that keeps the usual link short enough for a QR code.

use super::{Extra, PlaneBoard, PlaneError, Point, Ready, Sampling};
use crate::data::{Name, Zones};
use crate::json::reserve;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct SavedPlane {
    ready: Ready,
    sampling: Sampling,
    classes: Vec<Name>,
    /// Whether the points of `ready` and `sampling` come before those listed.
    #[serde(default)]
    ready_points: bool,
    points: Vec<Point>,
    zones: Zones,
    extras: Vec<Extra>,
    #[serde(default, skip_serializing_if = "Zones::is_empty")]
    erased: Zones,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    removed_classes: Vec<usize>,
}

impl From<PlaneBoard> for SavedPlane {
    fn from(mut board: PlaneBoard) -> Self {
        let first = board.ready_points();
        let ready_points = board.points.starts_with(&first);
        if ready_points {
            board.points.drain(..first.len());
        }
        let PlaneBoard { ready, sampling, classes, points, zones, extras, .. } = board;
        let (erased, removed_classes) = (board.erased, board.removed_classes);
        Self {
            ready,
            sampling,
            classes,
            ready_points,
            points,
            zones,
            extras,
            erased,
            removed_classes,
        }
    }
}

impl TryFrom<SavedPlane> for PlaneBoard {
    type Error = Box<dyn std::error::Error>;

    fn try_from(saved: SavedPlane) -> Result<Self, Self::Error> {
        let SavedPlane { ready, sampling, classes, ready_points, points, zones, extras, .. } =
            saved;
        let (erased, removed_classes) = (saved.erased, saved.removed_classes);
        let mut board =
            Self { ready, sampling, classes, points, zones, extras, erased, removed_classes };
        if !board.removed_classes.is_sorted_by(|one, next| one < next)
            || board.removed_classes.last().is_some_and(|&last| last >= board.ready_class_count())
        {
            return Err(PlaneError::NoSuchPlaneClass.into());
        }
        if ready_points {
            board.check()?;
            let generated = board.ready_points();
            reserve(size_of_val(&generated[..]))?;
            board.points = [generated, board.points].concat();
        }
        Ok(board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::Editable;
    use crate::boards::plane::PlaneEdit;

    #[test]
    fn only_changed_points_are_listed_and_all_come_back() {
        let mut board = PlaneBoard::default();
        let count = board.points.len();
        for (edit, listed) in [
            (PlaneEdit::Place { at: [1.0, 1.0], value: 0.0 }, 1),
            (PlaneEdit::Move { point: 3, to: [0.0, 2.0] }, count + 1),
        ] {
            board.edit_alone(edit).unwrap();
            let json = serde_json::to_string(&board).unwrap();
            assert_eq!(json.matches("\"lot\"").count(), listed);
            assert_eq!(serde_json::from_str::<PlaneBoard>(&json).unwrap(), board);
        }
    }
}
