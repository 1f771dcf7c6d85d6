//! A graph on the paper, and the targets drawn on it.

use super::error::{SketchError, SketchLimit, in_range};
use super::geometry::{PaperBox, Spot, resampled};
use super::paper::Id;
use super::span::{SketchRange, SketchSpan};
use crate::math::with_decimals;
use serde::{Deserialize, Serialize};
use std::f64::consts::PI;
use tsify::Tsify;

/// Inputs run from minus this to this, over which a sigmoid of weight 1 shows its whole shape.
pub const INPUT_REACH: f64 = 5.0;
pub const USUAL_SIZE: Spot = Spot(300.0, 220.0);
const SMALLEST_SIZE: Spot = Spot(150.0, 110.0);
const LARGEST_TARGET: f64 = 1e6;
/// A curve drawn from edge to edge gives one more example than this.
const SAMPLES: u32 = 50;
/// Along a stroke on a heat map, as a share of its side.
const DOT_SPACING: f64 = 0.06;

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
    #[serde(default, skip_serializing_if = "SketchRange::is_usual")]
    pub range: SketchRange,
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

impl Graph {
    pub fn new(id: Id, frame: PaperBox) -> Self {
        let mut graph = Self {
            id,
            frame,
            plots: None,
            runs: Vec::new(),
            dots: Vec::new(),
            drawn_span: None,
            range: SketchRange::Wide,
        };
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
        let across = self.range.span().at((spot.0 - self.frame.min.0) / width);
        Spot(across, upright.at((self.frame.max.1 - spot.1) / height))
    }

    /// The inverse of `read`.
    pub fn place(&self, Spot(across, up): Spot, upright: SketchSpan) -> Spot {
        let frame = self.frame;
        let Spot(width, height) = frame.size();
        let left = frame.min.0 + width * self.range.span().share(across);
        Spot(left, frame.max.1 - height * upright.share(up))
    }

    /// Keeps the curve targets that pass a test, cutting runs where the others were.
    pub fn retain_on_curve(&mut self, keep: impl Fn(Spot) -> bool) {
        let pieces = self.runs.iter().flat_map(|run| run.split(|&target| !keep(target)));
        self.runs = pieces.filter(|run| !run.is_empty()).map(<[Spot]>::to_vec).collect();
    }

    /// Keeps a typed target as it is, and brings the axes to the narrowest range that holds them all.
    pub fn add_typed(&mut self, target: SketchDot, on_map: bool) {
        if on_map {
            self.dots.retain(|dot| dot.inputs != target.inputs);
            self.dots.push(target);
        } else {
            self.runs.push(vec![Spot(target.inputs.0, target.value)]);
        }
        let ranges = self.ranges(on_map);
        if self.targets(on_map).len() > 1 || !ranges.contains(&self.range) {
            self.range = ranges.last().copied().unwrap_or_default();
        }
    }

    /// Those that show every target, the widest first.
    pub fn ranges(&self, on_map: bool) -> Vec<SketchRange> {
        let targets = self.targets(on_map);
        let holds = |range: &SketchRange| targets.iter().all(|dot| range.holds(dot.inputs));
        SketchRange::ALL.into_iter().filter(holds).collect()
    }

    /// Replaces the targets under `path`, which is in the graph's units. Where the pen went over
    /// an input twice, the later pass counts. The ends of an earlier curve go too if they are mere
    /// stubs beside the new one. A path of one spot is a point.
    pub fn add_curve(&mut self, path: &[Spot]) {
        let inputs = self.range.span();
        let run = sampled(inputs, |input| {
            let covers = |pair: &&[Spot]| (pair[0].0 <= input) != (pair[1].0 <= input);
            let &[start, end] = path.windows(2).rfind(covers)? else { return None };
            Some(start.1 + (end.1 - start.1) * (input - start.0) / (end.0 - start.0))
        });
        if let [first, .., last] = run[..] {
            let is_covered = |target: &Spot| (first.0..=last.0).contains(&target.0);
            let left = self.runs.iter().flat_map(|old| {
                let longest_stub = (run.len() / 3 + 1).min(old.len() - 1);
                old.split(is_covered).filter(move |piece| piece.len() > longest_stub)
            });
            self.runs = left.map(<[Spot]>::to_vec).collect();
            self.runs.push(run);
        } else if let &[Spot(input, value)] = path {
            self.runs.push(vec![Spot(input.clamp(inputs.low, inputs.high), value)]);
        }
    }

    /// Each replaces any dot in about the same place.
    pub fn add_dots(&mut self, path: &[Spot], value: f64) {
        let (range, SketchSpan { low, high }) = (self.range, self.range.span());
        let spacing = DOT_SPACING * (high - low);
        for piece in path.split(|spot| spot.length() > 2.0 * (high - low)) {
            for Spot(x, y) in resampled(piece, spacing).into_iter().filter(|&at| range.holds(at)) {
                let inputs = Spot(with_decimals(x, 2), with_decimals(y, 2));
                self.dots.retain(|dot| dot.inputs.distance(inputs) > spacing / 2.0);
                self.dots.push(SketchDot { inputs, value });
            }
        }
    }

    pub fn set_target(&mut self, target: SketchTarget, on_map: bool) {
        self.range = SketchRange::Wide;
        if on_map {
            let places = || (0..10).map(|step| f64::from(step) - 4.5);
            let grid = places().flat_map(|x| places().map(move |y| Spot(x, y)));
            let dot = |inputs| SketchDot { inputs, value: target.value(inputs, true) };
            self.dots = grid.map(dot).collect();
        } else {
            self.drawn_span = None;
            self.runs = vec![sampled(SketchSpan::INPUTS, |input| {
                Some(target.value(Spot(input, 0.0), false))
            })];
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

fn sampled(span: SketchSpan, value: impl Fn(f64) -> Option<f64>) -> Vec<Spot> {
    let inputs =
        (0..=SAMPLES).map(|step| with_decimals(span.at(f64::from(step) / f64::from(SAMPLES)), 3));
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
    fn redrawing_most_of_a_curve_leaves_no_stubs_but_spares_points() {
        let mut graph = Graph::new(1, PaperBox::centred(Spot(0.0, 0.0), USUAL_SIZE));
        graph.add_curve(&[Spot(-6.0, 0.0), Spot(6.0, 0.0)]);
        graph.add_curve(&[Spot(4.9, 0.5)]);
        graph.add_curve(&[Spot(-4.1, 1.0), Spot(4.1, 1.0)]);
        assert_eq!(graph.runs.iter().map(Vec::len).collect::<Vec<_>>(), [1, 41]);
    }

    #[test]
    fn typed_targets_are_kept_as_typed_and_fill_the_graph() {
        let mut graph = Graph::new(1, PaperBox::centred(Spot(0.0, 0.0), USUAL_SIZE));
        let typed = [(0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0), (0.125, 0.004)]
            .map(|(x, y)| SketchDot { inputs: Spot(x, y), value: x / 3.0 });
        for target in typed {
            graph.add_typed(target, true);
        }
        assert_eq!(graph.dots, typed);
        let [left, right] = [0, 2].map(|at| graph.place(typed[at].inputs, graph.range.span()).0);
        assert!(right - left > USUAL_SIZE.0 / 2.0);
        graph.add_typed(SketchDot { inputs: Spot(3.0, 0.0), value: 0.0 }, true);
        assert_eq!(graph.range, SketchRange::Wide);
        graph.add_typed(typed[4], false);
        assert_eq!(graph.runs, [[Spot(0.125, 0.125 / 3.0)]]);
    }
}
