//! Circles and squares: ink that goes once round a centre.
//!
//! An ellipse is fitted, then the drawing is stretched to make that ellipse a unit circle. An oval
//! thus becomes a circle, and a leaning rectangle a square, whose sides face only four ways.

use super::{Mark, Spot, centroid, mean, symmetry};
use crate::math::sort_numbers;
use std::f64::consts::TAU;

const MOST_ELONGATED: f64 = 2.1;
/// Root mean square distance from the unit circle. A perfect square is at 0.11.
const MOST_STRAY: f64 = 0.19;
/// A circle has no corners to excuse its straying.
const MOST_STRAY_IF_ROUND: f64 = 0.135;
/// How much the radius may change from one end of a circle to the other.
const MOST_DRIFT: f64 = 0.45;
/// In turns. A letter C or U leaves a quarter open.
const WIDEST_GAP: f64 = 0.2;
const MOST_TURNS: f64 = 1.5;
/// The share of the travel round the centre that may be undone by going back.
const MOST_BACKTRACKING: f64 = 0.12;
/// Mean cosine between the way the ink faces and the way out. A perfect square is at 0.88.
const LEAST_FACING_OUT: f64 = 0.8;
const SQUARE_SYMMETRY: f64 = 0.36;
const TRIANGLE_SYMMETRY: f64 = 0.42;

pub struct Outline {
    pub centre: Spot,
    pub radius: f64,
    pub has_corners: bool,
}

pub fn find(marks: &[Mark]) -> Option<Outline> {
    let ellipse = Ellipse::fit(marks)?;
    let Spot(first, second) = ellipse.radii;
    let round: Vec<Mark> = marks.iter().map(|&mark| ellipse.to_unit_circle(mark)).collect();
    let stray = mean(round.iter().map(|mark| (mark.at.length() - 1.0).powi(2))).sqrt();
    let facing_out =
        mean(round.iter().map(|mark| mark.at.cross(mark.heading).abs() / mark.at.length()));
    // Headings are all turned the same way round, so that a triangle's three add up.
    let headings = || round.iter().map(|mark| mark.heading * mark.at.cross(mark.heading).signum());
    let [three, four] = [3.0, 4.0].map(|fold| symmetry(headings(), fold).length());
    let has_corners = four > SQUARE_SYMMETRY;
    let is_outline = first.max(second) < MOST_ELONGATED * first.min(second)
        && stray < MOST_STRAY
        && (has_corners || stray < MOST_STRAY_IF_ROUND || is_coil(&round))
        && facing_out > LEAST_FACING_OUT
        && three < TRIANGLE_SYMMETRY.max(four)
        && goes_once_round(&round, MOST_BACKTRACKING);
    // The circle fitted to a square passes outside its sides.
    let radius = (first * second).sqrt() * if has_corners { 0.87 } else { 1.0 };
    is_outline.then_some(Outline { centre: ellipse.centre, radius, has_corners })
}

/// Whether the ink strays only by widening or narrowing as it goes, so that its ends pass each other.
fn is_coil(marks: &[Mark]) -> bool {
    let last = marks.len() as f64 - 1.0;
    let along = |index: usize| index as f64 / last - 0.5;
    let radii = || marks.iter().map(|mark| mark.at.length()).enumerate();
    let usual = mean(radii().map(|(_, radius)| radius));
    let drift = 12.0 * mean(radii().map(|(index, radius)| along(index) * (radius - usual)));
    let left = radii().map(|(index, radius)| (radius - usual - drift * along(index)).powi(2));
    drift.abs() < MOST_DRIFT && mean(left).sqrt() < MOST_STRAY_IF_ROUND
}

pub fn goes_once_round(marks: &[Mark], most_backtracking: f64) -> bool {
    let mut angles: Vec<f64> = marks.iter().map(|mark| mark.at.angle()).collect();
    sort_numbers(&mut angles);
    angles.push(angles[0] + TAU);
    let gap = angles.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f64::max);
    let (mut travel, mut progress) = (0.0, 0.0);
    for stroke in marks.chunk_by(|a, b| a.stroke == b.stroke) {
        let turns = stroke
            .windows(2)
            .map(|pair| Spot(pair[0].at.dot(pair[1].at), pair[0].at.cross(pair[1].at)).angle());
        travel += turns.clone().map(f64::abs).sum::<f64>();
        progress += turns.sum::<f64>().abs();
    }
    gap < WIDEST_GAP * TAU
        && travel < MOST_TURNS * TAU
        && progress > (1.0 - most_backtracking) * travel
}

struct Ellipse {
    centre: Spot,
    radii: Spot,
    tilt: f64,
}

impl Ellipse {
    /// Least squares on `a x² + b xy + c y² + d x + e y = 1`, measured from the centroid.
    fn fit(marks: &[Mark]) -> Option<Self> {
        let origin = centroid(marks);
        let mut equations = [[0.0; 6]; 5];
        for mark in marks {
            let Spot(x, y) = mark.at - origin;
            let terms = [x * x, x * y, y * y, x, y, 1.0];
            for (equation, factor) in equations.iter_mut().zip(terms) {
                for (sum, term) in equation.iter_mut().zip(terms) {
                    *sum += factor * term;
                }
            }
        }
        let [a, b, c, d, e] = solve(equations);
        let centre = Spot(b * e - 2.0 * c * d, b * d - 2.0 * a * e) * (1.0 / (4.0 * a * c - b * b));
        let level = 1.0 - Spot(d, e).dot(centre) / 2.0;
        let skew = Spot(a - c, b);
        let radius = |sign: f64| (2.0 * level / (a + c + sign * skew.length())).sqrt();
        let radii = Spot(radius(1.0), radius(-1.0));
        // Lines and hyperbolas end here, as NaN or as a huge radius.
        let ellipse = Self { centre: origin + centre, radii, tilt: skew.angle() / 2.0 };
        (radii.0 < 1.0 && radii.1 < 1.0).then_some(ellipse)
    }

    fn to_unit_circle(&self, mark: Mark) -> Mark {
        let stretched = |spot: Spot| {
            let Spot(x, y) = spot.turned(-self.tilt);
            Spot(x / self.radii.0, y / self.radii.1)
        };
        let heading = Spot::polar(1.0, stretched(mark.heading).angle());
        Mark { at: stretched(mark.at - self.centre), heading, ..mark }
    }
}

/// Gauss-Jordan. Normal equations are positive definite, so no pivot needs choosing.
fn solve(mut equations: [[f64; 6]; 5]) -> [f64; 5] {
    for pivot in 0..5 {
        let unit = equations[pivot].map(|value| value / equations[pivot][pivot]);
        for equation in &mut equations {
            let factor = equation[pivot];
            for (value, part) in equation.iter_mut().zip(unit) {
                *value -= factor * part;
            }
        }
        equations[pivot] = unit;
    }
    equations.map(|equation| equation[5])
}
