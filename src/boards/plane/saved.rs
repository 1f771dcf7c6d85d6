//! The plane in a document. Ready points that nobody has changed are drawn again from their seed,
//! not listed: that keeps the usual link short enough for a QR code.

use super::{Extra, PlaneBoard, PlaneError, Point, Ready, Sampling};
use crate::data::{Name, Zones};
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
}

impl From<PlaneBoard> for SavedPlane {
    fn from(board: PlaneBoard) -> Self {
        let first = board.ready_points();
        let PlaneBoard { ready, sampling, classes, mut points, zones, extras } = board;
        let ready_points = points.starts_with(&first);
        if ready_points {
            points.drain(..first.len());
        }
        Self { ready, sampling, classes, ready_points, points, zones, extras }
    }
}

impl TryFrom<SavedPlane> for PlaneBoard {
    type Error = PlaneError;

    fn try_from(saved: SavedPlane) -> Result<Self, PlaneError> {
        let SavedPlane { ready, sampling, classes, ready_points, points, zones, extras } = saved;
        let mut board = Self { ready, sampling, classes, points, zones, extras };
        if ready_points {
            board.check()?;
            board.points = [board.ready_points(), board.points].concat();
        }
        Ok(board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::plane::PlaneEdit;

    #[test]
    fn only_changed_points_are_listed_and_all_come_back() {
        let mut board = PlaneBoard::default();
        let count = board.points.len();
        for (edit, listed) in [
            (PlaneEdit::Place { at: [1.0, 1.0], value: 0.0 }, 1),
            (PlaneEdit::Move { point: 3, to: [0.0, 2.0] }, count + 1),
        ] {
            board.edit(edit).unwrap();
            let json = serde_json::to_string(&board).unwrap();
            assert_eq!(json.matches("\"lot\"").count(), listed);
            assert_eq!(serde_json::from_str::<PlaneBoard>(&json).unwrap(), board);
        }
    }
}
