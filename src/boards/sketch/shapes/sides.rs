//! Rectangles that no ellipse fits: long ones, and hurried ones with hollow sides and spiky corners.

use super::outline::{Outline, goes_once_round};
use super::{Mark, Spot, mean};

const MOST_ELONGATED: f64 = 3.6;
/// The least share of the area that a corner holds with its neighbours. A rectangle's hold half,
/// and the fourth "corner" of a triangle nothing.
const LEAST_CORNER: f64 = 0.3;
/// Distances from the sides, once the corners are stretched to a distance of 1 from the centre.
const MOST_STRAY: f64 = 0.13;
const FARTHEST: f64 = 0.42;
/// Sides may sag inwards, but ink that bulges is a curve.
const MOST_BULGE: f64 = 0.045;
/// A corner may be overshot, looped or gone back over.
const MOST_BACKTRACKING: f64 = 0.14;

/// Shares of a stroke, at each end, that may be the tails of a pen that lands and lifts in motion.
const TAILS: [f64; 3] = [0.0, 0.04, 0.08];

pub fn find(marks: &[Mark]) -> Option<Outline> {
    let is_one_stroke = marks.iter().all(|mark| mark.stroke == marks[0].stroke);
    TAILS[..if is_one_stroke { TAILS.len() } else { 1 }].iter().find_map(|share| {
        let tail = (share * marks.len() as f64) as usize;
        rectangle(&marks[tail..marks.len() - tail])
    })
}

fn rectangle(marks: &[Mark]) -> Option<Outline> {
    let corners = corners(marks)?;
    let [a, b, c, d] = corners;
    let centre = (a + b + c + d) * 0.25;
    let (across, down) = ((c - a) * 0.5, (d - b) * 0.5);
    let area = 2.0 * across.cross(down);
    let stretched =
        |spot: Spot| Spot((spot - centre).cross(down), across.cross(spot - centre)) * (2.0 / area);
    let square: Vec<Mark> =
        marks.iter().map(|&mark| Mark { at: stretched(mark.at), ..mark }).collect();
    let ends = corners.map(stretched);
    // Positive outside.
    let offset = |mark: &Mark| {
        let beyond = |side: usize| {
            let along = ends[(side + 1) % 4] - ends[side];
            (mark.at - ends[side]).cross(along) / along.length()
        };
        (0..4).map(beyond).fold(f64::MIN, f64::max)
    };
    let offsets: Vec<f64> = square.iter().map(offset).collect();
    let holds = |at: usize| {
        let [before, corner, after] = [3, 0, 1].map(|step| corners[(at + step) % 4]);
        (corner - before).cross(after - corner) / 2.0
    };
    let length = (across + down).length().max((across - down).length());
    let is_rectangle = length * length < MOST_ELONGATED * area
        && (0..4).all(|at| holds(at) > LEAST_CORNER * area)
        && mean(offsets.iter().map(|offset| offset.abs())) < MOST_STRAY
        && mean(offsets.iter().map(|offset| offset.max(0.0))) < MOST_BULGE
        && offsets.iter().all(|offset| offset.abs() < FARTHEST)
        && goes_once_round(&square, MOST_BACKTRACKING);
    is_rectangle.then(|| Outline { centre, radius: area.sqrt() / 2.0, has_corners: true })
}

/// The four marks that enclose the most, in turn. Each diagonal is moved to suit the other.
fn corners(marks: &[Mark]) -> Option<[Spot; 4]> {
    let farthest = |way: Spot| {
        let spots = marks.iter().map(|mark| mark.at);
        spots.max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)))
    };
    let either_side = |Spot(x, y): Spot| farthest(Spot(y, -x)).zip(farthest(Spot(-y, x)));
    let from = |mut diagonal: Spot| {
        let mut corners = None;
        for _ in 0..3 {
            let (b, d) = either_side(diagonal)?;
            let (c, a) = either_side(d - b)?;
            (diagonal, corners) = (c - a, Some([a, b, c, d]));
        }
        corners
    };
    let area = |[a, b, c, d]: &[Spot; 4]| (*c - *a).cross(*d - *b);
    let found = [Spot(1.0, 0.0), Spot(1.0, 1.0)].into_iter().filter_map(from);
    found.max_by(|a, b| area(a).total_cmp(&area(b)))
}
