//! The pen: it leaves ink and targets, and rubs things out.

use super::error::{SketchError, SketchLimit, in_range};
use super::geometry::{Spot, path_length, resampled, simplified};
use super::paper::{Id, Paper};
use super::span::SketchSpan;
use crate::math::with_decimals;
use std::rc::Rc;

// Lengths are in screen pixels, since that is what a hand controls.
const TREMOR: f64 = 0.6;
const ERASER: f64 = 10.0;
/// A point placed this near a whole number is meant for it.
const SNAP: f64 = 6.0;

pub type PenStroke = Rc<[Spot]>;

/// What the user saw and held while drawing.
pub struct Pen<'a> {
    /// The size of a screen pixel on the paper.
    pub pixel: f64,
    /// The target that it leaves on a heat map.
    pub value: f64,
    /// The values that each graph showed.
    pub spans: &'a [(Id, SketchSpan)],
}

impl Pen<'_> {
    pub(super) fn tidied(&self, strokes: &[Vec<Spot>]) -> Result<Vec<PenStroke>, SketchError> {
        SketchLimit::Strokes.check(strokes.len())?;
        SketchLimit::InkPoints.check(strokes.iter().map(Vec::len).sum())?;
        in_range((0.01..=100.0).contains(&self.pixel))?;
        in_range(strokes.iter().flatten().all(|spot| spot.is_on_paper()))?;
        let tidy = |stroke: &Vec<Spot>| {
            simplified(stroke, TREMOR * self.pixel).into_iter().map(Spot::rounded).collect()
        };
        Ok(strokes.iter().filter(|stroke| !stroke.is_empty()).map(tidy).collect())
    }

    fn span(&self, graph: Id) -> SketchSpan {
        let found = self.spans.iter().find(|(id, _)| *id == graph);
        found.map_or(SketchSpan { low: 0.0, high: 1.0 }, |(_, span)| *span)
    }
}

impl Paper {
    /// Leaves the strokes as ink, whatever they look like.
    pub fn write(&mut self, strokes: &[Vec<Spot>], pen: &Pen) -> Result<(), SketchError> {
        for stroke in pen.tidied(strokes)? {
            self.add_ink(stroke, false);
        }
        Ok(())
    }

    pub(super) fn draw_target(
        &mut self,
        id: Id,
        stroke: &[Spot],
        pen: &Pen,
    ) -> Result<(), SketchError> {
        let (on_map, span) = (self.is_map(id), pen.span(id));
        let graph = self.aim_at(id)?;
        let upright = if on_map { graph.range.span() } else { span.padded() };
        let mut path: Vec<Spot> = stroke.iter().map(|&spot| graph.read(spot, upright)).collect();
        if let [Spot(x, y)] = &mut path[..] {
            let near = graph.read(stroke[0] + Spot(SNAP, -SNAP) * pen.pixel, upright);
            for (value, near) in [(x, near.0), (y, near.1)] {
                let is_whole = (*value - value.round()).abs() < (near - *value).min(0.2);
                *value = with_decimals(*value, if is_whole { 0 } else { 2 });
            }
        }
        if on_map {
            graph.add_dots(&path, pen.value);
        } else {
            // Kept out of the padding, which a sigmoid could never reach.
            path.iter_mut().for_each(|spot| spot.1 = spot.1.clamp(span.low, span.high));
            graph.add_curve(&path);
            graph.drawn_span = Some(span);
        }
        Ok(())
    }

    /// Rubs out the neurons, links, ink and targets that the strokes touch.
    pub fn erase(&mut self, strokes: &[Vec<Spot>], pen: &Pen) -> Result<(), SketchError> {
        const MOST_DABS: f64 = 2000.0;
        let (strokes, reach) = (pen.tidied(strokes)?, ERASER * pen.pixel);
        let length: f64 = strokes.iter().map(|stroke| path_length(stroke)).sum();
        let spacing = (reach / 2.0).max(length / MOST_DABS);
        let dabs: Vec<Spot> = strokes.iter().flat_map(|path| resampled(path, spacing)).collect();
        let touches = |path: &[Spot], width: f64| {
            let mut segments = path.iter().zip(&path[usize::from(path.len() > 1)..]);
            segments.any(|(&a, &b)| dabs.iter().any(|dab| dab.distance_to_segment(a, b) < width))
        };
        let ink = self.ink.iter().filter(|ink| touches(&ink.path, reach)).map(|ink| ink.id);
        let neurons = self.neurons.iter().filter(|n| touches(&[n.centre], n.radius)).map(|n| n.id);
        let links = self.routes().into_iter().filter(|route| touches(&route.path(), reach));
        let ids: Vec<Id> = ink.chain(neurons).chain(links.map(|route| route.id)).collect();
        for id in self.graphs.iter().map(|graph| graph.id).collect::<Vec<_>>() {
            let on_map = self.is_map(id);
            let graph = self.graph_mut(id)?;
            let seen = graph.clone();
            let is_spared = |target, upright| !touches(&[seen.place(target, upright)], reach);
            match on_map {
                true => graph.dots.retain(|dot| is_spared(dot.inputs, seen.range.span())),
                false => graph.retain_on_curve(|target| is_spared(target, pen.span(id).padded())),
            }
        }
        self.delete(&ids);
        Ok(())
    }
}
