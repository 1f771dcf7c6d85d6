//! Lines and arrows become links, and arrowheads say which way these go.

use super::line::{End, Line};
use super::{AIM, Reading};
use crate::boards::sketch::error::SketchError;
use crate::boards::sketch::geometry::Spot;
use crate::boards::sketch::paper::{Id, Neuron, Paper};

/// In screen pixels, how far a line that is well aimed may stop short of a neuron, or run past it.
const REACH: f64 = 42.0;

/// How a link or a plot was drawn, which an arrowhead or the next line may yet add to.
#[derive(Clone, Debug)]
pub struct Trace {
    joins: [Id; 2],
    ends: [End; 2],
    is_arrow: bool,
}

impl Reading<'_> {
    /// The neuron that an end of a line is meant for.
    fn aimed_at(&self, line: &Line, end: End) -> Option<Id> {
        let pixel = self.pen.pixel;
        let gap = |neuron: &Neuron| neuron.centre.distance(end.at) - neuron.radius;
        let reach = if line.winding < 1.5 { (REACH * pixel).min(line.length) } else { 0.0 };
        let is_meant = |neuron: &&Neuron| {
            let is_in_line = end.aside(neuron.centre).abs() < neuron.radius + AIM * pixel;
            gap(neuron) <= AIM * pixel || is_in_line && gap(neuron) <= reach
        };
        let meant = self.paper.neurons.iter().filter(is_meant);
        meant.min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|neuron| neuron.id)
    }

    pub(super) fn trace(&self, stroke: &[Spot]) -> Option<Trace> {
        let (paper, pixel) = (&self.paper, self.pen.pixel);
        let line = Line::of(stroke, pixel)?;
        let Line { ends: [start, end], is_arrow, .. } = line;
        let lies_on = self.graph_under(stroke);
        let plot = |neuron: Id, from: End, to: End| {
            let graph = paper.graph_at(to.at, REACH * pixel)?;
            // A target may well start beside the neuron.
            let is_target = lies_on.is_some_and(|graph| {
                let is_apart = paper.neuron_at(from.at, 0.0).is_none();
                is_apart && (graph.plots == Some(neuron) || graph.frame.contains(from.at))
            });
            // So may an axis, or a word.
            let leaves = paper.neuron(neuron).is_ok_and(|neuron| {
                neuron.centre.distance(to.at) > neuron.centre.distance(from.at) + line.length / 4.0
            });
            (leaves && !is_target).then_some(Trace {
                joins: [neuron, graph],
                ends: [from, to],
                is_arrow,
            })
        };
        match (self.aimed_at(&line, start), self.aimed_at(&line, end)) {
            // A circle drawn between two neurons also starts near one and ends near the other.
            _ if line.winding > 5.0 => None,
            (Some(from), Some(to)) if from != to => {
                Some(Trace { joins: [from, to], ends: line.ends, is_arrow })
            }
            (Some(from), None) => plot(from, start, end),
            (None, Some(from)) => plot(from, end, start),
            _ => None,
        }
    }

    pub(super) fn read_links(&mut self) {
        let mut at = 0;
        while let Some(piece) = self.pieces.get(at) {
            let is_due = piece.is_fresh() || self.has_new_shape;
            let is_head = || self.end_under(&piece.path).is_some();
            match is_due.then(|| self.trace(&piece.path)).flatten().filter(|_| !is_head()) {
                Some(trace) => match self.link(trace) {
                    Ok(()) => _ = self.take(at..at + 1),
                    Err(refusal) => (self.refusal, at) = (Some(refusal), at + 1),
                },
                None => at += 1,
            }
        }
        for at in (0..self.pieces.len()).rev() {
            let Some((index, side)) = self.end_under(&self.pieces[at].path) else { continue };
            let is_plot = self.paper.neuron(self.paper.unsettled.traces[index].joins[1]).is_err();
            if side == 1 || is_plot || self.paper.turn_round(index) {
                self.paper.mark_arrow(self.paper.unsettled.traces[index].joins);
                self.take(at..at + 1);
            }
        }
    }

    fn link(&mut self, trace: Trace) -> Result<(), SketchError> {
        let [from, to] = trace.joins;
        // Going over a line again is no mistake.
        if !self.paper.links_into(to).any(|link| link.from == from) {
            self.paper.connect(from, to)?;
        }
        if trace.is_arrow {
            self.paper.mark_arrow(trace.joins);
        }
        let traces = &mut self.paper.unsettled.traces;
        traces.retain(|earlier| earlier.joins != trace.joins);
        traces.push(trace);
        // At once, or lines drawn to and fro round a diamond would close a loop.
        self.paper.align_lines();
        Ok(())
    }

    /// The trace that a stroke is the arrowhead of, and on which of its ends.
    fn end_under(&self, stroke: &[Spot]) -> Option<(usize, usize)> {
        let traces = self.paper.unsettled.traces.iter().enumerate();
        let fits = traces.flat_map(|(index, trace)| {
            let shown = self.paper.shown_ends(trace.joins);
            let ends =
                trace.ends.into_iter().enumerate().chain(shown.into_iter().flatten().enumerate());
            ends.filter_map(move |(side, end)| {
                Some((end.misfit(stroke, self.pen.pixel)?, (index, side)))
            })
        });
        fits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|fit| fit.1)
    }
}

impl Paper {
    /// Where a straight link meets its two neurons.
    fn shown_ends(&self, [from, to]: [Id; 2]) -> Option<[End; 2]> {
        let (from, to) = (self.neuron(from).ok()?, self.neuron(to).ok()?);
        let end = |other: &Neuron, neuron: &Neuron| {
            let End { at, heading } = End::towards(other.centre, neuron.centre)?;
            Some(End { at: at - heading * neuron.radius, heading })
        };
        Some([end(to, from)?, end(from, to)?])
    }

    fn mark_arrow(&mut self, joins: [Id; 2]) {
        self.links.iter_mut().for_each(|link| link.arrow |= [link.from, link.to] == joins);
    }

    /// Reverses the link of a trace, unless that would close a loop.
    fn turn_round(&mut self, index: usize) -> bool {
        let [from, to] = self.unsettled.traces[index].joins;
        let mut turned = self.clone();
        turned.links.retain(|link| (link.from, link.to) != (from, to));
        if turned.connect(to, from).is_err() {
            return false;
        }
        let trace = &mut turned.unsettled.traces[index];
        trace.joins.reverse();
        trace.ends.reverse();
        *self = turned;
        true
    }

    /// A hand goes to and fro between columns. Unless all the links agree on another way, lines
    /// without a head run from left to right, as networks do.
    pub(super) fn align_lines(&mut self) {
        let way = |paper: &Self, joins| Some(paper.shown_ends(joins)?[1].heading);
        let ways: Vec<Spot> =
            self.links.iter().filter_map(|link| way(self, [link.from, link.to])).collect();
        let all_go = |up: f64| {
            let steepness: f64 = ways.iter().map(|way| way.1.abs() - 0.8 * way.0.abs()).sum();
            steepness > 0.0 && ways.iter().all(|way| up * way.1 > 0.0)
        };
        const ACROSS: f64 = 0.3;
        if all_go(1.0) || all_go(-1.0) || ways.iter().all(|way| way.0 < ACROSS) {
            return;
        }
        for index in 0..self.unsettled.traces.len() {
            let joins = self.unsettled.traces[index].joins;
            let is_arrow =
                self.links.iter().any(|link| link.arrow && [link.from, link.to] == joins);
            if !is_arrow && way(self, joins).is_some_and(|way| way.0 < -ACROSS) {
                self.turn_round(index);
            }
        }
    }
}

impl Trace {
    pub fn joins(&self, id: Id) -> bool {
        self.joins.contains(&id)
    }
}
