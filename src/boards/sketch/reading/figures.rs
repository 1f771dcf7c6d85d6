//! Outlines become neurons and axes become graphs, from one stroke or several.

use super::line::{Line, points_at};
use super::{AIM, Made, Piece, Reading, bounds};
use crate::boards::sketch::error::SketchError;
use crate::boards::sketch::geometry::{Spot, path_length, resampled};
use crate::boards::sketch::graph::Graph;
use crate::boards::sketch::paper::{Id, RADII};
use crate::boards::sketch::pen::PenStroke;
use crate::boards::sketch::shapes::{Figure, recognise};
use crate::models::network::Activation;
use std::ops::Range;

// In screen pixels.
const SMALLEST_NEURON: f64 = 12.0;
/// Under this, two axes are a plus sign, a letter or an arrowhead.
const SMALLEST_AXES: f64 = 44.0;
/// Up to this, a shape drawn in one go with the ink beside it is a letter in a word.
const LARGEST_LETTER: f64 = 60.0;
/// Over this, slanting lines that close up are links that wait for their neurons.
const LARGEST_DIAMOND: f64 = 120.0;

/// Two axes with two-stroke arrowheads, and some to spare.
const MOST_STROKES_A_SHAPE: usize = 8;

fn is_outline(figure: &Figure) -> bool {
    !matches!(figure, Figure::Axes(_))
}

impl Reading<'_> {
    fn figure(&self, strokes: &[PenStroke]) -> Option<Figure> {
        let pixel = self.pen.pixel;
        let figure = recognise(&strokes.iter().map(|stroke| &**stroke).collect::<Vec<_>>())?;
        let size = bounds(strokes).longest_side() / pixel;
        let slants = |stroke: &PenStroke| {
            Line::of(stroke, pixel).is_some_and(|line| {
                let Spot(x, y) = line.ends[1].at - line.ends[0].at;
                line.is_straight() && x.abs().min(y.abs()) > line.length * 0.28
            })
        };
        let is_meant = match is_outline(&figure) {
            true if size > LARGEST_DIAMOND => strokes.iter().filter(|s| slants(s)).count() < 2,
            true => size >= SMALLEST_NEURON,
            false => size >= SMALLEST_AXES,
        };
        is_meant.then_some(figure)
    }

    /// An outline in one stroke is a neuron, whatever is drawn before or after it.
    pub(super) fn read_outlines(&mut self) -> Result<(), SketchError> {
        let mut at = 0;
        while let Some(piece) = self.pieces.get(at) {
            let is_free = piece.is_fresh() && self.graph_under(&piece.path).is_none();
            let alone = || self.figure(std::slice::from_ref(&piece.path)).filter(is_outline);
            match is_free.then(alone).flatten() {
                Some(figure) => self.make(figure, at..at + 1, Vec::new())?,
                None => at += 1,
            }
        }
        // What looked like axes were two links, drawn before their neurons.
        let Some((id, strokes)) = self.open_axes().filter(|_| self.has_new_shape) else {
            return Ok(());
        };
        if strokes.iter().any(|stroke| self.trace(stroke).is_some_and(|trace| !trace.joins(id))) {
            self.paper.delete(&[id]);
            self.paper.unsettled.axes = None;
            self.pieces.extend(strokes.into_iter().map(|path| Piece {
                path,
                ink: None,
                drawn: None,
            }));
        }
        Ok(())
    }

    /// The last axes drawn, while nothing is on them: they may be the first two sides of a square.
    fn open_axes(&self) -> Option<(Id, Vec<PenStroke>)> {
        let is_blank = |graph: &Graph| graph.plots.is_none() && graph.runs.is_empty();
        let axes = self.paper.unsettled.axes.clone();
        axes.filter(|axes| self.paper.graphs.iter().any(|g| g.id == axes.0 && is_blank(g)))
    }

    pub(super) fn read_joined_strokes(&mut self) -> Result<(), SketchError> {
        let mut start = 0;
        while start < self.pieces.len() {
            match self.joined_from(start) {
                Some((figure, range, axes)) => self.make(figure, range, axes)?,
                None => start += 1,
            }
        }
        Ok(())
    }

    /// The figure of the most pieces from `start` on, with the open axes if it takes them too.
    fn joined_from(&self, start: usize) -> Option<(Figure, Range<usize>, Vec<PenStroke>)> {
        let open = self.open_axes();
        let is_free = |piece: &&Piece| {
            let is_open = |graph: &Graph| open.as_ref().is_some_and(|axes| axes.0 == graph.id);
            self.graph_under(&piece.path).is_none_or(is_open)
        };
        let free: Vec<&Piece> =
            self.pieces[start..].iter().take(MOST_STROKES_A_SHAPE).take_while(is_free).collect();
        let fewest = free.iter().position(|piece| piece.is_fresh())? + 1;
        let longest = |axes: &[PenStroke]| {
            (fewest..=free.len()).rev().find_map(|count| {
                let paths = free[..count].iter().map(|piece| &piece.path);
                let strokes: Vec<PenStroke> = axes.iter().chain(paths).cloned().collect();
                Some((self.figure(&strokes)?, start..start + count, axes.to_vec()))
            })
        };
        let joined = open.as_ref().and_then(|axes| longest(&axes.1));
        match joined {
            Some(square) if is_outline(&square.0) => Some(square),
            // A step or a ring on the new graph is its target.
            _ if self.graph_under(&free[0].path).is_some() => joined,
            _ => joined.or_else(|| longest(&[])),
        }
    }

    fn make(
        &mut self,
        figure: Figure,
        range: Range<usize>,
        mut strokes: Vec<PenStroke>,
    ) -> Result<(), SketchError> {
        if let Some((id, _)) = self.paper.unsettled.axes.take_if(|_| !strokes.is_empty()) {
            self.paper.delete(&[id]);
            self.made.retain(|made| made.id != id);
        }
        let pieces = self.take(range);
        let drawn = pieces.iter().filter_map(|piece| piece.drawn).collect();
        strokes.extend(pieces.into_iter().map(|piece| piece.path));
        let (frame, margin) = (bounds(&strokes), -AIM * self.pen.pixel / 2.0);
        let paper = &mut self.paper;
        let mut neuron = |centre, radius: f64, activation| match paper.neuron_at(centre, margin) {
            // Drawing over a neuron changes its kind.
            Some(id) => paper.set_activation(id, activation).map(|()| id),
            None => {
                Ok(paper.add_neuron(centre, radius.clamp(*RADII.start(), *RADII.end()), activation))
            }
        };
        let id = match figure {
            Figure::Circle { centre, radius } => neuron(centre, radius, Activation::Sigmoid)?,
            Figure::Square { centre, radius } => neuron(centre, radius, Activation::Step)?,
            Figure::Axes(frame) => {
                let id = paper.add_graph(frame);
                paper.unsettled.axes = Some((id, strokes));
                id
            }
        };
        self.made.push(Made { id, frame, drawn });
        self.has_new_shape = true;
        Ok(())
    }

    /// Whether a stroke runs along the top or the right of two axes that were just drawn.
    pub(super) fn could_finish_square(&self, graph: Id, stroke: &[Spot]) -> bool {
        let Some((_, axes)) = self.open_axes().filter(|axes| axes.0 == graph) else { return false };
        let drawn = bounds(&axes);
        let margin = drawn.longest_side() / 6.0;
        let hugs_edge =
            |spot: &Spot| spot.1 < drawn.min.1 + margin || spot.0 > drawn.max.0 - margin;
        resampled(stroke, margin).iter().all(hugs_edge)
    }

    /// Whether a stroke closes the gap in a neuron that was just drawn.
    pub(super) fn is_touch_up(&self, stroke: &[Spot]) -> bool {
        let (first, last) = (stroke[0], stroke[stroke.len() - 1]);
        let closes = |made: &Made| {
            let (centre, size) = (made.frame.centre(), made.frame.longest_side());
            let outwards = (first + last) * 0.5 - centre;
            let on_rim = |spot: &Spot| (0.35 * size..0.72 * size).contains(&spot.distance(centre));
            self.paper.neuron(made.id).is_ok()
                && stroke
                    .iter()
                    .all(|spot| on_rim(spot) && made.frame.grown(size / 8.0).contains(*spot))
                && path_length(stroke) < 1.2 * first.distance(last)
                && outwards.dot(last - first).abs() < outwards.cross(last - first).abs()
        };
        self.made.iter().any(closes)
    }

    /// The strokes of the new shapes that are more likely letters: small, linked to nothing, and
    /// beside new ink that is not on its way to them.
    pub(super) fn letters(&self, written: &[PenStroke]) -> Vec<usize> {
        let pixel = self.pen.pixel;
        let fresh = self.pieces.iter().filter(|piece| piece.is_fresh()).map(|piece| &piece.path);
        let is_letter = |made: &&Made| {
            let (centre, size) = (made.frame.centre(), made.frame.longest_side());
            let is_beside = |stroke: &PenStroke| {
                let ink = bounds(std::slice::from_ref(stroke));
                ink.overlaps(made.frame.grown(size / 2.0))
                    && ink.longest_side() > size / 2.0
                    && !made.frame.contains(ink.centre())
                    && !points_at(stroke, centre, 0.6 * size, pixel)
            };
            size <= LARGEST_LETTER * pixel
                && !self.paper.unsettled.traces.iter().any(|trace| trace.joins(made.id))
                && fresh.clone().chain(written).any(is_beside)
        };
        self.made.iter().filter(is_letter).flat_map(|made| made.drawn.clone()).collect()
    }
}
