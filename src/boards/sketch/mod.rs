//! The Sketch board: a paper whose drawing is the network and whose targets are the examples.

mod arrange;
mod edit;
mod error;
mod geometry;
mod graph;
mod paper;
mod pen;
mod plot;
mod reading;
mod ready;
mod route;
mod scene;
mod shapes;
mod span;
#[cfg(test)]
mod tests;
mod views;
mod wiring;

pub use edit::{SketchEdit, SketchPen};
pub use error::{SketchError, SketchLimit};
pub use geometry::{PaperBox, Spot};
pub use graph::{Graph, SketchDot, SketchTarget};
pub use paper::{Id, Neuron, Paper, SketchRole};
pub use pen::Pen;
pub use ready::ReadySketch;
pub use scene::{SketchIdle, SketchScene, SketchStep};
pub use shapes::{Figure, recognise};
pub use span::{SketchRange, SketchSpan};
pub use views::SketchView;
pub use wiring::Wiring;

use super::{BoardError, Canvas, ExampleSource, GoalFact, Shared, Subject};
use crate::data::Dataset;
use crate::models::Model;
use crate::models::network::{Initial, Network, Optimiser, Trainer, Training};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SketchBoard {
    pub paper: Paper,
}

impl SketchBoard {
    pub fn wiring(&self) -> Result<Wiring<'_>, SketchError> {
        Wiring::new(&self.paper)
    }
}

impl ExampleSource for SketchBoard {
    fn dataset(&self, _epoch: u32) -> Result<Dataset, BoardError> {
        self.paper.check()?;
        Ok(self.wiring()?.dataset())
    }

    /// Adam, because no one rate of plain descent suits every sketch: sigmoids crawl at a rate
    /// that makes an identity or ReLU neuron diverge.
    fn trainer(&self, _data: &Dataset, seed: u32) -> Result<Trainer, BoardError> {
        let training = Training { optimiser: Optimiser::Adam, rate: 0.02, ..Training::default() };
        Ok(Trainer::new(self.wiring()?.network(true, Initial::Glorot)?, training, seed))
    }

    fn models(&self) -> &'static [Model] {
        &[Model::Network]
    }

    fn draws_network(&self) -> bool {
        true
    }

    fn bytes(&self, shared: Shared) -> usize {
        let Paper { neurons, links, graphs, ink, .. } = &self.paper;
        let paths = ink.iter().map(|ink| shared.count(&ink.path, size_of_val(&*ink.path)));
        let targets = graphs.iter().map(|graph| graph.runs.concat().len() + graph.dots.len());
        size_of_val(&neurons[..])
            + size_of_val(&links[..])
            + size_of_val(&ink[..])
            + paths.sum::<usize>()
            + targets.sum::<usize>() * size_of::<SketchDot>()
    }

    fn check_network(&self, network: &Network) -> Result<(), BoardError> {
        match self.wiring()?.fits(network) {
            true => Ok(()),
            false => Err(SketchError::SketchOtherNetwork.into()),
        }
    }

    fn subject(&self) -> Subject {
        Subject::Sketch
    }

    fn portrait(&self, _: &Dataset, canvas: &mut Canvas) {
        let Paper { neurons, links, graphs, ink, .. } = &self.paper;
        let centre = |id| self.paper.neuron(id).map(|neuron| neuron.centre).ok();
        let links =
            links.iter().filter_map(|link| Some(vec![centre(link.from)?, centre(link.to)?]));
        let axes = graphs.iter().map(|graph| {
            let (min, max) = (graph.frame.min, graph.frame.max);
            vec![min, Spot(min.0, max.1), max]
        });
        let paths: Vec<_> =
            links.chain(axes).chain(ink.iter().map(|ink| ink.path.to_vec())).collect();
        let centres = neurons.iter().map(|neuron| &neuron.centre);
        let all = paths.iter().flatten().chain(centres.clone());
        let fit = Canvas::fitting(&all.map(|&Spot(x, y)| [x, y]).collect::<Vec<_>>(), true);
        let place = |Spot(x, y)| fit([x, y]);
        for ends in paths.iter().flat_map(|path| path.windows(2)) {
            canvas.line(place(ends[0]), place(ends[1]));
        }
        centres.for_each(|&centre| canvas.dot(place(centre), 4.5, 0));
    }

    fn no_examples(&self) -> Option<BoardError> {
        Some(SketchError::SketchNoTarget.into())
    }

    fn holds(&self, fact: &GoalFact) -> bool {
        let mut plotted = self.paper.graphs.iter().filter_map(|graph| graph.plots);
        *fact == GoalFact::Plotted && plotted.any(|id| self.paper.links_into(id).next().is_some())
    }

    /// The layers also hold relays, which no one drew.
    fn hidden_neurons(&self) -> Option<usize> {
        let roles = self.paper.neurons.iter().map(|neuron| self.paper.role(neuron.id));
        Some(roles.filter(|&role| role == SketchRole::Hidden).count())
    }

    fn held_inputs(&self) -> Option<Vec<f32>> {
        let wiring = self.wiring().ok().filter(|_| !self.paper.links.is_empty())?;
        Some(wiring.held_inputs())
    }
}
