//! Two axes: a level line and an upright one that meet as an L, a ⊥ or a cross.
//! Arrowheads and ticks are allowed, as ink that stays close to a line.

use super::{Mark, PaperBox, Spot, centroid, symmetry};
use crate::math::sort_numbers;

/// In radians, for each axis.
const MOST_TILT: f64 = 0.47;
/// The cosine of the angle between the axes.
const MOST_SKEW: f64 = 0.37;
/// Lengths are shares of the drawing's longest side.
const SHORTEST: f64 = 0.25;
const ON_LINE: f64 = 0.04;
const NEAR_LINE: f64 = 0.13;
/// How far the axes may stop short of each other.
const WIDEST_GAP: f64 = 0.16;
/// The share of an axis that must be inked.
const LEAST_INKED: f64 = 0.78;
/// All the ink, over the length of the axes.
const MOST_INK: f64 = 1.75;

pub fn find(marks: &[Mark]) -> Option<PaperBox> {
    let tilt = symmetry(marks.iter().map(|mark| mark.heading), 4.0).angle() / 4.0;
    let (right, down) = (Spot(1.0, 0.0).turned(tilt), Spot(0.0, 1.0).turned(tilt));
    let (level, upright) = (DrawnAxis::fit(marks, right)?, DrawnAxis::fit(marks, down)?);
    let reach = (upright.start - level.start).cross(upright.heading);
    let origin = level.at(reach / level.heading.cross(upright.heading));
    let is_near = |mark: &Mark| level.distance(mark.at).min(upright.distance(mark.at)) < NEAR_LINE;
    let ink = marks.len() as f64 / super::MARKS_ACROSS;
    let are_axes = level.heading.angle().abs() < MOST_TILT
        && Spot(upright.heading.1, upright.heading.0).angle().abs() < MOST_TILT
        && level.heading.dot(upright.heading).abs() < MOST_SKEW
        && level.distance(origin).max(upright.distance(origin)) < WIDEST_GAP
        // A T or a 7 hangs from its level line; a graph rises above it.
        && (origin - upright.start).dot(upright.heading) > 0.3 * upright.length
        && (origin - level.start).dot(level.heading) < 0.7 * level.length
        && marks.iter().all(is_near)
        && ink < MOST_INK * (level.length + upright.length);
    let ends = [level.start, level.at(level.length), upright.start, upright.at(upright.length)];
    let centre = PaperBox::around(ends)?.centre();
    are_axes.then_some(PaperBox::centred(centre, Spot(level.length, upright.length)))
}

struct DrawnAxis {
    start: Spot,
    heading: Spot,
    length: f64,
}

impl DrawnAxis {
    /// The straight line through the marks that run roughly along `heading`, if there is one.
    fn fit(marks: &[Mark], mut heading: Spot) -> Option<Self> {
        let along: Vec<Mark> =
            marks.iter().filter(|mark| mark.heading.dot(heading).abs() > 0.85).copied().collect();
        // Medians first, which the other axis's ticks cannot drag away.
        let mut across: Vec<f64> = along.iter().map(|mark| heading.cross(mark.at)).collect();
        sort_numbers(&mut across);
        let mut through = Spot(-heading.1, heading.0) * *across.get(across.len() / 2)?;
        let mut inliers = Vec::new();
        for width in [2.5 * ON_LINE, 1.5 * ON_LINE, ON_LINE] {
            inliers.clone_from(&along);
            inliers.retain(|mark| heading.cross(mark.at - through).abs() < width);
            through = centroid(&inliers);
            let (mut spread, mut drift) = (0.0, 0.0);
            for offset in inliers.iter().map(|mark| mark.at - through) {
                spread += heading.dot(offset).powi(2);
                drift += heading.dot(offset) * heading.cross(offset);
            }
            heading = heading.turned(Spot(spread, drift).angle());
        }
        let mut places: Vec<f64> =
            inliers.iter().map(|mark| heading.dot(mark.at - through)).collect();
        sort_numbers(&mut places);
        let (first, last) = (*places.first()?, *places.last()?);
        let step = 1.5 / super::MARKS_ACROSS;
        let inked: f64 = places.windows(2).map(|pair| (pair[1] - pair[0]).min(step)).sum();
        let length = last - first;
        let axis = Self { start: through + heading * first, heading, length };
        (length > SHORTEST && inked > LEAST_INKED * length).then_some(axis)
    }

    fn at(&self, distance: f64) -> Spot {
        self.start + self.heading * distance
    }

    fn distance(&self, spot: Spot) -> f64 {
        spot.distance_to_segment(self.start, self.at(self.length))
    }
}
