//! What strokes mean, given what is already on the paper.

use super::error::{SketchError, SketchLimit, in_range};
use super::geometry::{PaperBox, Spot, path_length, resampled, simplified};
use super::graph::{Graph, SketchSpan};
use super::paper::{Id, Paper, RADII};
use super::shapes::{Figure, recognise};
use crate::models::network::Activation;
use std::rc::Rc;

// Lengths are in screen pixels, since that is what a hand controls.
const TREMOR: f64 = 0.6;
/// How far from a neuron or a graph a link may end.
const AIM: f64 = 14.0;
const SMALLEST_NEURON: f64 = 12.0;
/// Under this, two axes are a plus sign or a letter.
const SMALLEST_AXES: f64 = 32.0;
/// Up to this, a shape drawn in one go with the ink beside it is a letter in a word.
const LARGEST_LETTER: f64 = 60.0;
const ERASER: f64 = 10.0;

/// Two axes with two-stroke arrowheads, and some to spare.
const MOST_STROKES_A_SHAPE: usize = 8;
/// More strokes than this without a rest can only be writing.
const MOST_STROKES_READ: usize = 48;

type PenStroke = Rc<[Spot]>;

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
    fn tidied(&self, strokes: &[Vec<Spot>]) -> Result<Vec<PenStroke>, SketchError> {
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

    fn shape(&self, strokes: &[PenStroke]) -> Option<Figure> {
        let shape = recognise(&strokes.iter().map(|stroke| &**stroke).collect::<Vec<_>>())?;
        let smallest =
            if matches!(shape, Figure::Axes(_)) { SMALLEST_AXES } else { SMALLEST_NEURON };
        (bounds(strokes).longest_side() >= smallest * self.pixel).then_some(shape)
    }
}

fn bounds(strokes: &[PenStroke]) -> PaperBox {
    let spots = strokes.iter().flat_map(|stroke| stroke.iter().copied());
    PaperBox::around(spots).unwrap_or(PaperBox::centred(Spot::default(), Spot::default()))
}

enum Intention {
    Connect { from: Id, to: Id },
    Target { graph: Id },
}

impl Paper {
    /// Leaves the strokes as ink, whatever they look like.
    pub fn write(&mut self, strokes: &[Vec<Spot>], pen: &Pen) -> Result<(), SketchError> {
        for stroke in pen.tidied(strokes)? {
            self.add_ink(stroke);
        }
        Ok(())
    }

    /// Nothing drawn so far can become part of a shape any more.
    pub fn settle(&mut self) {
        self.unsettled.0.clear();
    }

    /// Reads the strokes made since the pen last rested.
    pub fn draw(&mut self, drawn: &[Vec<Spot>], pen: &Pen) -> Result<(), SketchError> {
        let strokes = pen.tidied(drawn)?;
        if strokes.len() <= MOST_STROKES_READ {
            let mut read = self.clone();
            let is_writing = read.read(&strokes, pen)?;
            if !is_writing {
                for neuron in &mut read.neurons {
                    neuron.radius = neuron.radius.clamp(*RADII.start(), *RADII.end());
                }
                *self = read;
                return Ok(());
            }
        }
        self.settle();
        self.write(drawn, pen)
    }

    /// Returns whether one of the shapes that it found is more likely a letter.
    fn read(&mut self, mut strokes: &[PenStroke], pen: &Pen) -> Result<bool, SketchError> {
        let (mut shapes, mut ink) = (Vec::new(), Vec::new());
        while let [stroke, ..] = strokes {
            let mut used = 1;
            if let Some(gesture) = self.intention(stroke, pen) {
                self.settle();
                match gesture {
                    Intention::Connect { from, to } => self.connect(from, to)?,
                    Intention::Target { graph } => self.draw_target(graph, stroke, pen)?,
                }
            } else if let Some((shape, earlier, count)) = self.next_shape(strokes, pen) {
                used = count;
                let taken = self.unsettled.0.split_off(self.unsettled.0.len() - earlier);
                let (ids, pieces): (Vec<Id>, Vec<Vec<PenStroke>>) = taken.into_iter().unzip();
                let all = [&pieces.concat(), &strokes[..used]].concat();
                self.delete(&ids);
                shapes.push(bounds(&all));
                self.add_shape(shape, all, pen)?;
            } else {
                ink.push(bounds(&strokes[..1]));
                let id = self.add_ink(stroke.clone());
                self.unsettled.0.push((id, vec![stroke.clone()]));
            }
            strokes = &strokes[used..];
        }
        let is_letter = |shape: &PaperBox| {
            let size = shape.longest_side();
            let is_beside = |ink: &PaperBox| {
                ink.overlaps(shape.grown(size / 2.0))
                    && ink.longest_side() > size / 2.0
                    && !shape.contains(ink.centre())
            };
            size <= LARGEST_LETTER * pen.pixel && ink.iter().any(is_beside)
        };
        Ok(shapes.iter().any(is_letter))
    }

    /// The shape that starts `strokes`, with how many unsettled things and new strokes it takes.
    /// A square drawn slowly is thus still a square, even if its first two sides became a graph.
    fn next_shape(&self, strokes: &[PenStroke], pen: &Pen) -> Option<(Figure, usize, usize)> {
        let is_free = |stroke: &&PenStroke| self.intention(stroke, pen).is_none();
        let free = strokes.iter().take(MOST_STROKES_A_SHAPE).take_while(is_free).count();
        let longest = |earlier: usize| {
            let unsettled = &self.unsettled.0[self.unsettled.0.len() - earlier..];
            let before: Vec<PenStroke> =
                unsettled.iter().flat_map(|piece| piece.1.clone()).collect();
            (1..=free).rev().find_map(|count| {
                Some((pen.shape(&[&before, &strokes[..count]].concat())?, earlier, count))
            })
        };
        let joined = || (1..=self.unsettled.0.len().min(3)).rev().find_map(longest);
        let is_axes = |found: &(Figure, usize, usize)| matches!(found.0, Figure::Axes(_));
        match longest(0) {
            Some(axes) if is_axes(&axes) => joined().filter(|found| !is_axes(found)).or(Some(axes)),
            alone => alone.or_else(joined),
        }
    }

    fn add_shape(
        &mut self,
        shape: Figure,
        all: Vec<PenStroke>,
        pen: &Pen,
    ) -> Result<(), SketchError> {
        let (centre, radius, activation) = match shape {
            Figure::Circle { centre, radius } => (centre, radius, Activation::Sigmoid),
            Figure::Square { centre, radius } => (centre, radius, Activation::Step),
            Figure::Axes(frame) => {
                let id = self.add_graph(frame);
                self.unsettled.0.push((id, all));
                return Ok(());
            }
        };
        self.settle();
        match self.neuron_at(centre, -AIM * pen.pixel / 2.0) {
            // Drawing over a neuron changes its kind.
            Some(id) => self.set_activation(id, activation)?,
            None => _ = self.add_neuron(centre, radius, activation),
        }
        Ok(())
    }

    fn neuron_at(&self, spot: Spot, margin: f64) -> Option<Id> {
        let gaps = self.neurons.iter().map(|n| (n.id, n.centre.distance(spot) - n.radius));
        let (id, gap) = gaps.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (gap <= margin).then_some(id)
    }

    fn graph_at(&self, spot: Spot, margin: f64) -> Option<Id> {
        let under = self.graphs.iter().rfind(|graph| graph.frame.grown(margin).contains(spot));
        under.map(|graph| graph.id)
    }

    fn intention(&self, stroke: &PenStroke, pen: &Pen) -> Option<Intention> {
        let (start, end, aim) = (*stroke.first()?, *stroke.last()?, AIM * pen.pixel);
        let extent = PaperBox::around(stroke.iter().copied())?;
        // A circle drawn between two neurons also starts near one and ends near the other.
        let travels = start.distance(end) > extent.longest_side() / 3.0;
        let connect = match (self.neuron_at(start, aim), self.neuron_at(end, aim)) {
            (Some(from), Some(to)) if from != to => travels.then_some((from, to)),
            (Some(from), Some(to)) => {
                let inside = |spot| self.neuron_at(spot, -aim / 2.0) == Some(from);
                let goes_out = self.neuron_at(extent.centre(), 0.0).is_none();
                (inside(start) && inside(end) && goes_out).then_some((from, to))
            }
            (Some(from), None) => {
                self.graph_at(end, 2.0 * aim).filter(|_| travels).map(|to| (from, to))
            }
            (None, Some(_)) => {
                self.neuron_at(end, 0.0).zip(self.graph_at(start, aim)).filter(|_| travels)
            }
            (None, None) => None,
        };
        if let Some((from, to)) = connect {
            return Some(Intention::Connect { from, to });
        }
        let path = resampled(stroke, path_length(stroke).max(1.0) / 32.0);
        let lies_in = |graph: &&Graph| {
            // On a blank graph, ink along the edges may be an arrowhead or a side of a square.
            let is_blank = graph.plots.is_none();
            let frame = graph.frame.grown(if is_blank { -aim } else { 0.0 });
            2 * path.iter().filter(|&&spot| frame.contains(spot)).count() > path.len()
                && !(is_blank && self.could_finish_shape(graph, stroke, pen))
        };
        self.graphs.iter().rfind(lies_in).map(|graph| Intention::Target { graph: graph.id })
    }

    /// Whether a stroke runs along the top or the right of two axes that were just drawn.
    fn could_finish_shape(&self, graph: &Graph, stroke: &PenStroke, pen: &Pen) -> bool {
        let Some((_, axes)) = self.unsettled.0.iter().find(|piece| piece.0 == graph.id) else {
            return false;
        };
        let drawn = bounds(axes);
        let margin = drawn.longest_side() / 6.0;
        let hugs_edge =
            |spot: &Spot| spot.1 < drawn.min.1 + margin || spot.0 > drawn.max.0 - margin;
        path_length(stroke) > AIM * pen.pixel && resampled(stroke, margin).iter().all(hugs_edge)
    }

    pub fn plots_map(&self, graph: &Graph) -> bool {
        graph.plots.is_some_and(|neuron| self.inputs_of(neuron).len() > 1)
    }

    pub fn is_map(&self, id: Id) -> bool {
        self.graphs.iter().any(|graph| graph.id == id && self.plots_map(graph))
    }

    fn draw_target(&mut self, id: Id, stroke: &[Spot], pen: &Pen) -> Result<(), SketchError> {
        let (on_map, span) = (self.is_map(id), pen.span(id));
        let graph = self.aim_at(id)?;
        let upright = if on_map { SketchSpan::INPUTS } else { span.padded() };
        let path = stroke.iter().map(|&spot| graph.read(spot, upright));
        if on_map {
            graph.add_dots(&path.collect::<Vec<_>>(), pen.value);
        } else {
            // Kept out of the padding, which a sigmoid could never reach.
            let reachable =
                |Spot(input, value): Spot| Spot(input, value.clamp(span.low, span.high));
            graph.add_curve(&path.map(reachable).collect::<Vec<_>>());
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
            let frame = graph.frame;
            let is_spared =
                |target, upright| !touches(&[Graph::place(frame, target, upright)], reach);
            match on_map {
                true => graph.dots.retain(|dot| is_spared(dot.inputs, SketchSpan::INPUTS)),
                false => graph.retain_on_curve(|target| is_spared(target, pen.span(id).padded())),
            }
        }
        self.delete(&ids);
        Ok(())
    }
}
