//! Lays a sketch out as the dense layers of a `Network`.
//!
//! A link that is not drawn is cut. A value that skips a layer crosses it through a relay: an
//! identity neuron whose one weight is frozen at 1. The last layer holds only the answer, the
//! neuron whose targets are being learnt, so the rest of the paper computes without being judged.

use super::error::SketchError;
use super::graph::Graph;
use super::paper::{Id, Paper, SketchRole};
use crate::data::{Dataset, Name, Parts, RawRows, Shares, Task};
use crate::network::{Activation, Initial, LayerSpec, Link, Network, NetworkError, Parameter};

#[derive(Clone, Copy)]
struct Cell {
    neuron: Id,
    is_relay: bool,
}

pub struct Wiring<'a> {
    pub(super) paper: &'a Paper,
    /// The inputs, then each layer. A column is empty only on a paper with nothing to compute.
    columns: Vec<Vec<Cell>>,
}

impl Paper {
    /// The graph whose targets are learnt: of those that can be, the one touched last.
    pub fn learnt_graph(&self) -> Option<&Graph> {
        let can_learn = |graph: &&Graph| {
            graph.plots.is_some_and(|id| self.links_into(id).next().is_some())
                && !graph.targets(self.plots_map(graph)).is_empty()
        };
        let graphs = self.graphs.iter().filter(can_learn);
        graphs.max_by_key(|graph| Some(graph.id) == self.latest_target)
    }
}

impl<'a> Wiring<'a> {
    pub fn new(paper: &'a Paper) -> Result<Self, SketchError> {
        let ids = paper.neurons.iter().map(|neuron| neuron.id);
        let mut homes: Vec<(Id, usize)> = ids.zip(paper.depths()?).collect();
        homes.retain(|&(id, _)| paper.role(id) != SketchRole::Loose);
        let deepest = homes.iter().max_by_key(|home| home.1).map(|home| home.0);
        let answer = paper.learnt_graph().and_then(|graph| graph.plots).or(deepest);
        let others = homes.iter().filter(|home| Some(home.0) != answer);
        let last = others.map(|home| home.1).max().unwrap_or(0) + 1;
        // Cross-entropy and the perceptron rule act on the last layer, so the answer waits for it.
        for (id, home) in &mut homes {
            if Some(*id) == answer && paper.role(*id) == SketchRole::Output {
                *home = last;
            }
        }
        let mut columns = vec![Vec::new(); last + 1];
        for &(neuron, home) in &homes {
            let reads_it =
                |other: &&(Id, usize)| paper.links_into(other.0).any(|l| l.from == neuron);
            let needed_until = homes.iter().filter(reads_it).map(|reader| reader.1 - 1).max();
            let until = if Some(neuron) == answer { last } else { needed_until.unwrap_or(home) };
            for (column, cells) in columns.iter_mut().enumerate().take(until + 1).skip(home) {
                cells.push(Cell { neuron, is_relay: column > home });
            }
        }
        Ok(Self { paper, columns })
    }

    /// The neurons that the network reads, in order.
    pub fn inputs(&self) -> Vec<Id> {
        self.carried(0)
    }

    /// The neuron whose value each place of a column holds. Column 0 is the inputs.
    pub fn carried(&self, column: usize) -> Vec<Id> {
        self.columns[column].iter().map(|cell| cell.neuron).collect()
    }

    /// The column where a neuron is computed, and its place there. A loose neuron has none.
    pub fn home(&self, neuron: Id) -> Option<(usize, usize)> {
        (0..self.columns.len()).find_map(|column| Some((column, self.place(column, neuron)?)))
    }

    fn place(&self, column: usize, neuron: Id) -> Option<usize> {
        self.columns[column].iter().position(|cell| cell.neuron == neuron)
    }

    /// Where the weight from `from` to `to` lives, or the bias of `to`.
    pub fn parameter(&self, from: Option<Id>, to: Id) -> Option<Parameter> {
        let (column, neuron) = self.home(to)?;
        let layer = column.checked_sub(1)?;
        let input = match from {
            Some(from) => Some(self.place(layer, from)?),
            None => None,
        };
        Some(Parameter { layer, neuron, input })
    }

    /// The network with the weights written on the paper.
    pub fn network(&self, has_bias: bool, initial: Initial) -> Result<Network, NetworkError> {
        let sizes: Vec<usize> = self.columns.iter().map(|cells| cells.len().max(1)).collect();
        let specs: Vec<LayerSpec> =
            sizes[1..].iter().map(|&size| LayerSpec::new(size, Activation::Identity)).collect();
        let mut network = Network::new(sizes[0], &specs, has_bias, initial, 0)?;
        for at in parameters(&network) {
            network.set_link(at, Link::Cut)?;
        }
        for (layer, cells) in self.columns[1..].iter().enumerate() {
            for (neuron, cell) in cells.iter().enumerate() {
                let mut wire = |input, link, value| {
                    let at = Parameter { layer, neuron, input };
                    network.set_link(at, link).and_then(|()| network.set(at, value))
                };
                if cell.is_relay {
                    wire(self.place(layer, cell.neuron), Link::Frozen, 1.0)?;
                } else if let Ok(drawn) = self.paper.neuron(cell.neuron) {
                    wire(None, Link::Free, if has_bias { drawn.bias } else { 0.0 })?;
                    for link in self.paper.links_into(drawn.id) {
                        wire(self.place(layer, link.from), Link::Free, link.weight)?;
                    }
                    network.set_neuron_activation(layer, neuron, drawn.activation)?;
                }
            }
        }
        Ok(network)
    }

    /// The same paper, with the network's present weights written on it.
    pub fn with_weights_of(&self, network: &Network) -> Paper {
        let live = |from, to| network.get(self.parameter(from, to)?).ok();
        let mut paper = self.paper.clone();
        for link in &mut paper.links {
            link.weight = live(Some(link.from), link.to).unwrap_or(link.weight);
        }
        for neuron in &mut paper.neurons {
            neuron.bias = live(None, neuron.id).unwrap_or(neuron.bias);
        }
        paper
    }

    /// Whether a network is this sketch, whatever its weights. Drawn links may be frozen.
    pub fn fits(&self, network: &Network) -> bool {
        let Ok(own) = self.network(network.has_bias(), network.initial()) else { return false };
        let same_parameter = |&at: &Parameter| {
            let (layer, theirs) = (&own.layers()[at.layer], &network.layers()[at.layer]);
            layer.activation_of(at.neuron) == theirs.activation_of(at.neuron)
                && (own.link(at) == Ok(Link::Free)
                    || (own.link(at), own.get(at)) == (network.link(at), network.get(at)))
        };
        parameters(&own) == parameters(network) && parameters(&own).iter().all(same_parameter)
    }

    /// The network's inputs when `axes` take the values `swept` and the others hold theirs.
    pub(super) fn input_row(&self, axes: &[Id], swept: [f64; 2]) -> Vec<f64> {
        let value = |cell: &Cell| match axes.iter().take(2).position(|&id| id == cell.neuron) {
            Some(axis) => swept[axis],
            None => self.paper.neuron(cell.neuron).map_or(0.0, |neuron| neuron.value.into()),
        };
        let mut row: Vec<f64> = self.columns[0].iter().map(value).collect();
        row.resize(row.len().max(1), 0.0);
        row
    }

    /// What each place of a column is called. A relay goes by the name of what it carries.
    pub fn names(&self, column: usize) -> Vec<Name> {
        let names = self.paper.names_of(&self.carried(column));
        match names.is_empty() {
            true => vec![Name::from(if column == 0 { "x" } else { "y" })],
            false => names.into_iter().map(Name::Text).collect(),
        }
    }

    /// One example for each target of the graph being learnt.
    pub fn dataset(&self) -> Dataset {
        let column = |column| RawRows { names: self.names(column), values: Vec::new() };
        let (mut inputs, mut targets) = (column(0), column(self.columns.len() - 1));
        if let Some(graph) = self.paper.learnt_graph() {
            let axes = graph.plots.map(|id| self.paper.inputs_of(id)).unwrap_or_default();
            for target in graph.targets(axes.len() > 1) {
                inputs.values.extend(self.input_row(&axes, [target.inputs.0, target.inputs.1]));
                targets.values.push(target.value);
            }
        }
        let parts = Parts::from(Shares::NONE.in_order(targets.rows()));
        Dataset::unscaled(Task::Values, inputs, targets, parts)
    }
}

fn parameters(network: &Network) -> Vec<Parameter> {
    let mut all = Vec::new();
    for (layer, shape) in network.layers().iter().enumerate() {
        for neuron in 0..shape.size() {
            let inputs = (0..shape.inputs()).map(Some).chain([None]);
            all.extend(inputs.map(|input| Parameter { layer, neuron, input }));
        }
    }
    all
}
