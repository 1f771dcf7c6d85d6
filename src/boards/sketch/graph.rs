//! A graph on the paper, and the targets drawn on it.

use super::error::{SketchError, SketchLimit, in_range};
use super::geometry::{PaperBox, Spot, resampled};
use super::paper::Id;
use crate::math::with_decimals;
use serde::{Deserialize, Serialize};
use std::f64::consts::PI;
use tsify::Tsify;

/// Inputs run from minus this to this, over which a sigmoid of weight 1 shows its whole shape.
pub const INPUT_REACH: f64 = 5.0;
pub const USUAL_SIZE: Spot = Spot(300.0, 220.0);
const SMALLEST_SIZE: Spot = Spot(150.0, 110.0);
const LARGEST_TARGET: f64 = 1e6;
/// A drawn curve gives this many examples for each unit of input.
const SAMPLES_A_UNIT: f64 = 5.0;
/// Along a stroke on a heat map, in units of input.
const DOT_SPACING: f64 = 0.6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Graph {
    pub id: Id,
    pub frame: PaperBox,
    pub plots: Option<Id>,
    /// The targets while it plots a curve: runs of (input, value). A run of one is a point.
    pub runs: Vec<Vec<Spot>>,
    /// The targets while it plots a heat map.
    pub dots: Vec<SketchDot>,
    /// What it showed when a curve was drawn on it. It goes on showing that much, so that the
    /// curve stays where the hand put it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drawn_span: Option<SketchSpan>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SketchDot {
    pub inputs: Spot,
    pub value: f64,
}

/// Targets for those who would rather not draw.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SketchTarget {
    Step,
    Bump,
    Wave,
}

impl SketchTarget {
    /// On a heat map these are a half-plane, a disc and four quadrants.
    fn value(self, Spot(x, y): Spot, on_map: bool) -> f64 {
        match (self, on_map) {
            (Self::Step, _) => f64::from(x + y / 2.0 > 1.1),
            (Self::Bump, false) => 0.1 + 0.8 * libm::exp(-x * x / 3.0),
            (Self::Bump, true) => f64::from(x * x + y * y < 7.0),
            (Self::Wave, false) => 0.5 + 0.35 * libm::sin(x * PI / 2.5),
            (Self::Wave, true) => f64::from(x * y > 0.0),
        }
    }
}

/// The values at the bottom and top edges of a graph.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SketchSpan {
    pub low: f64,
    pub high: f64,
}

impl SketchSpan {
    pub const INPUTS: Self = Self { low: -INPUT_REACH, high: INPUT_REACH };

    /// The smallest span with round ends that holds 0, 1 and `values`, give or take a twentieth.
    pub fn holding(values: impl Iterator<Item = f64>) -> Self {
        let (low, high) = values
            .filter(|value| value.is_finite())
            .fold((0.0_f64, 1.0_f64), |(low, high), value| (low.min(value), high.max(value)));
        let slack = (high - low) / 20.0;
        let round_up = |size: f64| {
            let power = libm::pow(10.0, libm::log10(size.max(1.0)).floor());
            let steps = [0.0, 1.0, 2.0, 5.0].map(|step| step * power);
            steps.into_iter().find(|&step| step >= size).unwrap_or(10.0 * power)
        };
        Self { low: 0.0 - round_up(-low - slack), high: round_up(high - slack).max(1.0) }
    }

    /// With room above and below, so that a curve at 0 or 1 does not run along the edge.
    pub fn padded(self) -> Self {
        let margin = (self.high - self.low) / 8.0;
        Self { low: self.low - margin, high: self.high + margin }
    }

    /// 0 at `low` and 1 at `high`.
    pub fn share(self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    fn at(self, share: f64) -> f64 {
        self.low + (self.high - self.low) * share
    }
}

impl Graph {
    pub fn new(id: Id, frame: PaperBox) -> Self {
        let mut graph =
            Self { id, frame, plots: None, runs: Vec::new(), dots: Vec::new(), drawn_span: None };
        graph.resize(frame.size());
        graph
    }

    pub fn resize(&mut self, size: Spot) {
        let min = self.frame.min.rounded();
        let size = Spot(size.0.max(SMALLEST_SIZE.0), size.1.max(SMALLEST_SIZE.1));
        self.frame = PaperBox { min, max: (min + size).rounded() };
    }

    /// From the paper to the graph's own units, when `upright` spans its height.
    pub fn read(&self, spot: Spot, upright: SketchSpan) -> Spot {
        let Spot(width, height) = self.frame.size();
        let across = SketchSpan::INPUTS.at((spot.0 - self.frame.min.0) / width);
        Spot(across, upright.at((self.frame.max.1 - spot.1) / height))
    }

    /// The inverse of `read`.
    pub fn place(frame: PaperBox, Spot(across, up): Spot, upright: SketchSpan) -> Spot {
        let Spot(width, height) = frame.size();
        let left = frame.min.0 + width * SketchSpan::INPUTS.share(across);
        Spot(left, frame.max.1 - height * upright.share(up))
    }

    /// Keeps the curve targets that pass a test, cutting runs where the others were.
    pub fn retain_on_curve(&mut self, keep: impl Fn(Spot) -> bool) {
        let pieces = self.runs.iter().flat_map(|run| run.split(|&target| !keep(target)));
        self.runs = pieces.filter(|run| !run.is_empty()).map(<[Spot]>::to_vec).collect();
    }

    pub fn add_point(&mut self, input: f64, value: f64) {
        self.runs.push(vec![Spot(with_decimals(input, 2), with_decimals(value, 2))]);
    }

    /// Replaces the targets under `path`, which is in the graph's units. Where the pen went over
    /// an input twice, the later pass counts. A path too narrow for a curve is a point.
    pub fn add_curve(&mut self, path: &[Spot]) {
        let run = sampled(|input| {
            let covers = |pair: &&[Spot]| (pair[0].0 <= input) != (pair[1].0 <= input);
            let &[start, end] = path.windows(2).rfind(covers)? else { return None };
            Some(start.1 + (end.1 - start.1) * (input - start.0) / (end.0 - start.0))
        });
        if let [first, .., last] = run[..] {
            self.retain_on_curve(|target| !(first.0..=last.0).contains(&target.0));
            self.runs.push(run);
        } else if let Some(&Spot(input, value)) = path.last() {
            self.add_point(input.clamp(-INPUT_REACH, INPUT_REACH), value);
        }
    }

    /// Replaces any dot in the same place.
    pub fn add_dot(&mut self, Spot(x, y): Spot, value: f64) {
        let inputs = Spot(with_decimals(x, 2), with_decimals(y, 2));
        self.dots.retain(|dot| dot.inputs.distance(inputs) > DOT_SPACING / 2.0);
        self.dots.push(SketchDot { inputs, value });
    }

    pub fn add_dots(&mut self, path: &[Spot], value: f64) {
        let inside = |spot: &Spot| spot.0.abs().max(spot.1.abs()) <= INPUT_REACH;
        for piece in path.split(|spot| spot.length() > 4.0 * INPUT_REACH) {
            for spot in resampled(piece, DOT_SPACING).into_iter().filter(inside) {
                self.add_dot(spot, value);
            }
        }
    }

    pub fn set_target(&mut self, target: SketchTarget, on_map: bool) {
        if on_map {
            let places = || (0..10).map(|step| f64::from(step) - 4.5);
            let grid = places().flat_map(|x| places().map(move |y| Spot(x, y)));
            let dot = |inputs| SketchDot { inputs, value: target.value(inputs, true) };
            self.dots = grid.map(dot).collect();
        } else {
            self.drawn_span = None;
            self.runs = vec![sampled(|input| Some(target.value(Spot(input, 0.0), false)))];
        }
    }

    /// The targets that suit what is plotted. A curve's have 0 for second input.
    pub fn targets(&self, on_map: bool) -> Vec<SketchDot> {
        let as_dot = |&Spot(input, value): &Spot| SketchDot { inputs: Spot(input, 0.0), value };
        if on_map { self.dots.clone() } else { self.runs.iter().flatten().map(as_dot).collect() }
    }

    pub(super) fn check(&self) -> Result<(), SketchError> {
        let (PaperBox { min, max }, size) = (self.frame, self.frame.size());
        in_range(min.is_on_paper() && max.is_on_paper() && size.0.min(size.1) >= 1.0)?;
        in_range(self.runs.iter().all(|run| !run.is_empty()))?;
        in_range(self.drawn_span.is_none_or(|span| span.low.is_finite() && span.high.is_finite()))?;
        for targets in [false, true].map(|on_map| self.targets(on_map)) {
            SketchLimit::Targets.check(targets.len())?;
            in_range(targets.iter().all(|&SketchDot { inputs: Spot(x, y), value }| {
                x.abs() <= INPUT_REACH && y.abs() <= INPUT_REACH && value.abs() <= LARGEST_TARGET
            }))?;
        }
        Ok(())
    }
}

fn sampled(value: impl Fn(f64) -> Option<f64>) -> Vec<Spot> {
    let reach = (INPUT_REACH * SAMPLES_A_UNIT) as i32;
    let inputs = (-reach..=reach).map(|step| f64::from(step) / SAMPLES_A_UNIT);
    inputs.filter_map(|input| Some(Spot(input, with_decimals(value(input)?, 3)))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_curve_replaces_only_what_it_covers() {
        let mut graph = Graph::new(1, PaperBox::centred(Spot(0.0, 0.0), USUAL_SIZE));
        graph.add_curve(&[Spot(6.0, 0.0), Spot(-6.0, 0.0)]);
        graph.add_curve(&[Spot(-1.1, 1.1), Spot(1.1, -1.1)]);
        assert_eq!(graph.runs.iter().map(Vec::len).collect::<Vec<_>>(), [20, 20, 11]);
        assert!(graph.runs[2].iter().all(|target| target.1 == -target.0));
    }

    #[test]
    fn spans_have_round_ends_and_ignore_a_slight_overshoot() {
        let ends = |values: &[f64]| {
            let span = SketchSpan::holding(values.iter().copied());
            [span.low, span.high]
        };
        assert_eq!(ends(&[-0.03, 1.04, f64::INFINITY]), [0.0, 1.0]);
        assert_eq!(ends(&[-0.8, 3.2]), [-1.0, 5.0]);
        assert_eq!(ends(&[-70.0]), [-100.0, 1.0]);
    }
}
