//! What strokes mean, given what is already on the paper.
//!
//! They are read by kind, the surest first, and not in the order drawn: outlines, links, shapes in
//! several strokes, then targets. What is left stays as loose ink, which later strokes may complete.

mod figures;
mod line;
mod links;

use super::error::SketchError;
use super::geometry::{PaperBox, Spot, path_length, resampled};
use super::graph::Graph;
use super::paper::{Id, Paper};
use super::pen::{Pen, PenStroke};
use std::ops::Range;

/// In screen pixels, how far from a neuron or a graph any line may end.
const AIM: f64 = 14.0;
/// More strokes than this without a rest can only be writing.
const MOST_STROKES_READ: usize = 120;

/// How the last things were drawn, while more strokes may yet change what they are.
#[derive(Clone, Debug, Default)]
pub struct Unsettled {
    axes: Option<(Id, Vec<PenStroke>)>,
    traces: Vec<links::Trace>,
}

/// It is neither shown nor saved, so it does not make two papers differ.
impl PartialEq for Unsettled {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A stroke that has no meaning yet.
struct Piece {
    path: PenStroke,
    /// If it is on the paper already.
    ink: Option<Id>,
    /// Its place among the strokes being read, if it is one of them.
    drawn: Option<usize>,
}

impl Piece {
    fn is_fresh(&self) -> bool {
        self.drawn.is_some()
    }
}

/// A neuron or a graph, and where and by which of the strokes being read it was drawn.
struct Made {
    id: Id,
    frame: PaperBox,
    drawn: Vec<usize>,
}

struct Reading<'a> {
    paper: Paper,
    pen: &'a Pen<'a>,
    pieces: Vec<Piece>,
    made: Vec<Made>,
    has_new_shape: bool,
    /// Why a line could not be a link.
    refusal: Option<SketchError>,
}

fn bounds(strokes: &[PenStroke]) -> PaperBox {
    let spots = strokes.iter().flat_map(|stroke| stroke.iter().copied());
    PaperBox::around(spots).unwrap_or(PaperBox::centred(Spot::default(), Spot::default()))
}

impl Paper {
    /// What is drawn next no longer changes the links and axes drawn so far.
    pub fn settle(&mut self) {
        self.unsettled = Unsettled::default();
    }

    /// Reads the strokes made since the pen last rested.
    pub fn draw(&mut self, drawn: &[Vec<Spot>], pen: &Pen) -> Result<(), SketchError> {
        let strokes = pen.tidied(drawn)?;
        if strokes.len() > MOST_STROKES_READ {
            return self.write(drawn, pen);
        }
        if let [stroke] = &strokes[..]
            && let Some(id) = self.looped_on(stroke, pen)
        {
            return self.connect(id, id);
        }
        // A letter that stays ink may in turn make a letter of the shape beside it.
        let mut letters: Vec<usize> = Vec::new();
        loop {
            let written: Vec<PenStroke> = letters.iter().map(|&at| strokes[at].clone()).collect();
            let mut reading = Reading::of(self, &strokes, &letters, pen);
            reading.read()?;
            let found = reading.letters(&written);
            if found.is_empty() {
                *self = reading.finished(strokes.len(), written)?;
                return Ok(());
            }
            letters.extend(found);
        }
    }

    /// The neuron that a stroke leaves and comes back to.
    fn looped_on(&self, stroke: &PenStroke, pen: &Pen) -> Option<Id> {
        let inside = |spot: &Spot| self.neuron_at(*spot, -AIM * pen.pixel / 2.0);
        let middle = bounds(std::slice::from_ref(stroke)).centre();
        let id = inside(stroke.first()?).filter(|_| self.neuron_at(middle, 0.0).is_none())?;
        (inside(stroke.last()?) == Some(id)).then_some(id)
    }

    fn neuron_at(&self, spot: Spot, margin: f64) -> Option<Id> {
        let gaps = self.neurons.iter().map(|n| (n.id, n.centre.distance(spot) - n.radius));
        let (id, gap) = gaps.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (gap <= margin).then_some(id)
    }

    fn graph_at(&self, spot: Spot, margin: f64) -> Option<Id> {
        let within = |margin| self.graphs.iter().rfind(|g| g.frame.grown(margin).contains(spot));
        within(0.0).or_else(|| within(margin)).map(|graph| graph.id)
    }
}

impl<'a> Reading<'a> {
    fn of(paper: &Paper, strokes: &[PenStroke], letters: &[usize], pen: &'a Pen) -> Self {
        let loose = paper.ink.iter().filter(|ink| ink.loose);
        let old = loose.map(|ink| Piece { path: ink.path.clone(), ink: Some(ink.id), drawn: None });
        let fresh = strokes.iter().enumerate().filter(|(at, _)| !letters.contains(at));
        let fresh =
            fresh.map(|(at, path)| Piece { path: path.clone(), ink: None, drawn: Some(at) });
        let pieces = old.chain(fresh).collect();
        Self {
            paper: paper.clone(),
            pen,
            pieces,
            made: Vec::new(),
            has_new_shape: false,
            refusal: None,
        }
    }

    fn read(&mut self) -> Result<(), SketchError> {
        self.read_outlines()?;
        self.read_links();
        self.read_joined_strokes()?;
        self.read_links();
        let mut at = 0;
        while let Some(piece) = self.pieces.get(at) {
            let (path, is_fresh) = (piece.path.clone(), piece.is_fresh());
            match self.target_of(&path).filter(|_| is_fresh) {
                Some(graph) => self.paper.draw_target(graph, &path, self.pen)?,
                None if is_fresh && self.is_touch_up(&path) => {}
                None => {
                    at += 1;
                    continue;
                }
            }
            self.take(at..at + 1);
        }
        Ok(())
    }

    /// A line alone is refused with its reason. Among others it stays ink, so that they are not lost.
    fn finished(mut self, count: usize, written: Vec<PenStroke>) -> Result<Paper, SketchError> {
        if let Some(refusal) = self.refusal.filter(|_| count == 1 && !self.has_new_shape) {
            return Err(refusal);
        }
        self.paper.align_lines();
        for piece in self.pieces.into_iter().filter(|piece| piece.ink.is_none()) {
            self.paper.add_ink(piece.path, true);
        }
        for path in written {
            self.paper.add_ink(path, false);
        }
        Ok(self.paper)
    }

    /// Removes pieces that have found their meaning.
    fn take(&mut self, range: Range<usize>) -> Vec<Piece> {
        let pieces: Vec<Piece> = self.pieces.drain(range).collect();
        self.paper.delete(&pieces.iter().filter_map(|piece| piece.ink).collect::<Vec<_>>());
        pieces
    }

    /// The graph that most of a stroke lies on.
    fn graph_under(&self, stroke: &[Spot]) -> Option<&Graph> {
        let path = resampled(stroke, path_length(stroke).max(1.0) / 32.0);
        self.paper.graphs.iter().rfind(|graph| {
            // On a blank graph, ink along the edges may be an arrowhead or a side of a square.
            let margin = if graph.plots.is_none() { -AIM * self.pen.pixel } else { 0.0 };
            let frame = graph.frame.grown(margin);
            2 * path.iter().filter(|&&spot| frame.contains(spot)).count() > path.len()
        })
    }

    fn target_of(&self, stroke: &PenStroke) -> Option<Id> {
        let (graph, reach) = (self.graph_under(stroke)?, 3.0 * AIM * self.pen.pixel);
        let extent = bounds(std::slice::from_ref(stroke));
        let near = graph.frame.grown(reach);
        // On a blank graph, it may rather be an arrow or its head, whose neuron is yet to come.
        let may_wait = extent.longest_side() < reach
            || !(near.contains(extent.min) && near.contains(extent.max))
            || self.could_finish_square(graph.id, stroke);
        (graph.plots.is_some() || !may_wait).then_some(graph.id)
    }
}
