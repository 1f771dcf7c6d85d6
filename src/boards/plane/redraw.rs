//! Drawing the ready shape again, without what the user took away from it.

use super::{PlaneBoard, PlaneError, Point, Sampling};
use crate::boards::Effect;
use crate::math::distance_to_segment;

/// Of the plane's side. It covers the cells of the paint that the eraser only grazes.
const ERASER_MARGIN: f64 = 0.003;

impl PlaneBoard {
    /// Whether points of the ready shape are left, for the size and the noise to act on.
    pub fn follows_shape(&self) -> bool {
        self.ready.pattern().is_some() && self.points.iter().any(|point| !point.drawn)
    }

    pub(super) fn erase_points(&mut self, from: [f64; 2], to: [f64; 2], radius: f64) {
        // The points of a renewed epoch are not the stored ones that the eraser meets.
        self.sampling.fresh &= self.points.iter().all(|point| point.drawn);
        let is_met = |point: &Point| distance_to_segment([point.x, point.y], from, to) <= radius;
        if self.follows_shape() && self.points.iter().any(|point| !point.drawn && is_met(point)) {
            let (from, to) = (self.to_unit(from), self.to_unit(to));
            let radius = self.unit_length(radius) + ERASER_MARGIN;
            self.erased.edit(|cells| cells.brush(from, to, radius, Some(0)));
        }
        self.points.retain(|point| !is_met(point));
    }

    pub(super) fn erased_spots(&self) -> impl Fn([f64; 2]) -> bool {
        let cells = (!self.erased.is_empty()).then(|| self.erased.cells());
        move |spot| cells.as_ref().is_some_and(|at| at.class_at(self.to_unit(spot)).is_some())
    }

    pub(super) fn resample(&mut self, sampling: Sampling) -> Result<Effect, PlaneError> {
        sampling.check()?;
        let old = self.sampling;
        let redraw =
            (old.count, old.noise, old.seed) != (sampling.count, sampling.noise, sampling.seed);
        if redraw && self.follows_shape() {
            self.redraw(sampling);
        }
        self.sampling = sampling;
        // Drawing again also deals the examples out again between training and test.
        let is_new_split = redraw || old.shares != sampling.shares;
        Ok(if is_new_split { Effect::NewWeights } else { Effect::CarryOn })
    }

    /// With the same seed, each place in the list is the same point whatever the size and the
    /// noise, so one that was erased or moved stays away. New points avoid what was erased.
    fn redraw(&mut self, sampling: Sampling) {
        let before = self.ready_points();
        let mut left = self.points.iter().filter(|point| !point.drawn).peekable();
        let is_left = |was: &Point| left.next_if(|now| (now.x, now.y) == (was.x, was.y)).is_some();
        let stays: Vec<bool> = before.iter().map(is_left).collect();
        // Format 1 kept no record of what was erased or removed, but a class that is gone shows.
        let is_emptied = |class: usize| {
            let is_member = |point: &Point| !point.drawn && self.group_of(point.value) == class;
            self.erased.is_empty()
                && before.iter().any(is_member)
                && !self.points.iter().any(is_member)
        };
        let emptied: Vec<bool> = (0..self.ready_class_count().max(1)).map(is_emptied).collect();

        let known = if sampling.seed == self.sampling.seed { &stays[..] } else { &[] };
        self.sampling = sampling;
        let (mut points, mut known) = (self.ready_points(), known.iter().copied());
        let is_erased = self.erased_spots();
        points.retain(|point| {
            let is_wanted =
                || !emptied[self.group_of(point.value)] && !is_erased([point.x, point.y]);
            known.next().unwrap_or_else(is_wanted) && self.has_room_for(point)
        });
        drop(is_erased);
        points.extend(self.points.iter().filter(|point| point.drawn));
        self.points = points;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::Editable;
    use crate::boards::plane::PlaneEdit;

    fn resampled(board: &PlaneBoard, change: impl FnOnce(&mut Sampling)) -> PlaneBoard {
        // Through a document, which must remember as much as the board does.
        let mut board: PlaneBoard =
            serde_json::from_str(&serde_json::to_string(board).unwrap()).unwrap();
        let mut sampling = board.sampling;
        change(&mut sampling);
        board.edit_alone(PlaneEdit::Sampling(sampling)).unwrap();
        board
    }

    fn after(edits: impl IntoIterator<Item = PlaneEdit>) -> PlaneBoard {
        let mut board = PlaneBoard::default();
        edits.into_iter().for_each(|edit| drop(board.edit_alone(edit).unwrap()));
        board
    }

    #[test]
    fn erased_and_moved_points_do_not_come_back() {
        let at = [1.5, 0.0];
        let board = after([
            PlaneEdit::Erase { from: at, to: at, radius: 1.0 },
            PlaneEdit::Move { point: 0, to: [-2.9, 2.9] },
        ]);
        assert!(board.points.len() < 200);
        let noisy = resampled(&board, |sampling| sampling.noise = 0.5);
        assert_eq!(noisy.points.len(), board.points.len());
        assert_ne!(noisy.points, board.points);

        let small = resampled(&board, |sampling| sampling.count = 10);
        let large = resampled(&small, |sampling| sampling.count = 2_000);
        let other = resampled(&large, |sampling| (sampling.seed, sampling.fresh) = (8, true));
        for spots in [large.spots(0), other.spots(0), other.spots(3)] {
            assert!(spots.len() > 1_500);
            assert!(spots.iter().all(|spot| (spot.x - 1.5).hypot(spot.y) > 1.0));
        }
    }

    #[test]
    fn a_removed_class_is_never_drawn_again_and_the_others_are() {
        for (removed, radii) in [(0, [1.0, 2.0]), (1, [0.0, 2.0]), (2, [0.0, 1.0])] {
            let board = after([PlaneEdit::RemoveClass(removed), PlaneEdit::AddClass]);
            let other = resampled(&board, |sampling| (sampling.seed, sampling.fresh) = (8, true));
            for spots in [other.spots(0), other.spots(3)] {
                assert_eq!(spots.len(), 140);
                assert!(
                    spots.iter().all(|at| at.x.hypot(at.y).floor() == radii[at.value as usize])
                );
                assert!(spots.iter().all(|spot| !board.points.contains(spot)));
            }
        }
    }

    #[test]
    fn a_class_that_an_earlier_version_removed_stays_away() {
        let mut board = after([PlaneEdit::RemoveClass(1)]);
        board.removed_classes.clear();
        board.points.iter_mut().for_each(|point| point.drawn = point.value == 1.0);
        let other = resampled(&board, |sampling| sampling.seed = 8);
        assert_eq!(other.points.len(), 140);
        assert!(other.points.iter().all(|at| at.x.hypot(at.y).floor() == 2.0 * at.value));
    }
}
