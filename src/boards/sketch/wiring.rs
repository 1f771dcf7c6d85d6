//! Lays a sketch out as the dense layers of a `Network`.
//!
//! A link that is not drawn is cut. A value that skips a layer crosses it through a relay: an
//! identity neuron whose one weight is frozen at 1. The last layer holds only the answer, the
//! neuron whose targets are being learnt, so the rest of the paper computes without being judged.

use super::error::SketchError;
use super::graph::Graph;
use super::paper::{Id, Paper, SketchRole};
use crate::data::{Dataset, Name, Parts, RawRows, Shares, Task};
use crate::models::network::{
    Activation, Initial, LayerSpec, Link, Network, NetworkError, Parameter,
};

#[derive(Clone, Copy)]
struct Slot {
    neuron: Id,
    is_relay: bool,
}

pub struct Wiring<'a> {
    pub(super) paper: &'a Paper,
    /// The inputs, then each layer. A column is empty only on a paper with nothing to compute.
    columns: Vec<Vec<Slot>>,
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
            for (column, slots) in columns.iter_mut().enumerate().take(until + 1).skip(home) {
                slots.push(Slot { neuron, is_relay: column > home });
            }
        }
        Ok(Self { paper, columns })
    }

    /// The column where a neuron is computed, and its place there. A loose neuron has none.
    pub fn home(&self, neuron: Id) -> Option<(usize, usize)> {
        (0..self.columns.len()).find_map(|column| Some((column, self.place(column, neuron)?)))
    }

    fn place(&self, column: usize, neuron: Id) -> Option<usize> {
        self.columns[column].iter().position(|slot| slot.neuron == neuron)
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
        let sizes: Vec<usize> = self.columns.iter().map(|slots| slots.len().max(1)).collect();
        let specs: Vec<LayerSpec> =
            sizes[1..].iter().map(|&size| LayerSpec::new(size, Activation::Identity)).collect();
        let mut network = Network::new(sizes[0], &specs, has_bias, initial, 0)?;
        for at in network.parameters() {
            network.set_link(at, Link::Cut)?;
        }
        for (layer, slots) in self.columns[1..].iter().enumerate() {
            for (neuron, slot) in slots.iter().enumerate() {
                let mut wire = |input, link, value| {
                    let at = Parameter { layer, neuron, input };
                    network.set_link(at, link).and_then(|()| network.set(at, value))
                };
                if slot.is_relay {
                    wire(self.place(layer, slot.neuron), Link::Frozen, 1.0)?;
                } else if let Ok(drawn) = self.paper.neuron(slot.neuron) {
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

    /// Each weight and bias that an earlier wiring had too: where it is now, and where it was.
    pub fn kept(&self, earlier: &Wiring) -> Vec<(Parameter, Parameter)> {
        let links = self
            .paper
            .links
            .iter()
            .filter(|link| earlier.paper.links.iter().any(|old| old.id == link.id));
        let biases = self.paper.neurons.iter().map(|neuron| (None, neuron.id));
        let places = |(from, to)| self.parameter(from, to).zip(earlier.parameter(from, to));
        links.map(|link| (Some(link.from), link.to)).chain(biases).filter_map(places).collect()
    }

    /// Whether a network is this sketch, whatever its weights. Drawn links may be frozen.
    pub fn fits(&self, network: &Network) -> bool {
        let Ok(own) = self.network(network.has_bias(), network.initial()) else { return false };
        let same_parameter = |at: Parameter| {
            let (layer, theirs) = (&own.layers()[at.layer], &network.layers()[at.layer]);
            layer.activation_of(at.neuron) == theirs.activation_of(at.neuron)
                && (own.link(at) == Ok(Link::Free)
                    || (own.link(at), own.get(at)) == (network.link(at), network.get(at)))
        };
        own.parameters().eq(network.parameters()) && own.parameters().all(same_parameter)
    }

    /// The network's inputs when each holds its own value.
    pub fn held_inputs(&self) -> Vec<f32> {
        let held = |slot: &Slot| self.paper.neuron(slot.neuron).map_or(0.0, |neuron| neuron.value);
        let mut row: Vec<f32> = self.columns[0].iter().map(held).collect();
        row.resize(row.len().max(1), 0.0);
        row
    }

    /// The network's inputs that run along the axes of a neuron's plot: one or two.
    pub(super) fn axes(&self, neuron: Id) -> Vec<usize> {
        let inputs = self.paper.inputs_of(neuron).into_iter().take(2);
        inputs.filter_map(|input| self.place(0, input)).collect()
    }

    /// What each place of each column is called. A relay goes by the name of what it carries.
    pub fn names(&self) -> Vec<Vec<String>> {
        let carried = |slots: &Vec<Slot>| slots.iter().map(|slot| slot.neuron).collect::<Vec<Id>>();
        self.columns.iter().map(|slots| self.paper.names_of(&carried(slots))).collect()
    }

    /// One example for each target of the graph being learnt.
    pub fn dataset(&self) -> Dataset {
        let mut names = self.names();
        let [mut inputs, mut targets] =
            [(0, "x"), (names.len() - 1, "y")].map(|(column, usual)| {
                let mut names = std::mem::take(&mut names[column]);
                names.resize(names.len().max(1), usual.to_owned());
                RawRows { names: names.into_iter().map(Name::Text).collect(), values: Vec::new() }
            });
        if let Some(graph) = self.paper.learnt_graph() {
            let axes = graph.plots.map(|id| self.axes(id)).unwrap_or_default();
            let mut row: Vec<f64> = self.held_inputs().into_iter().map(f64::from).collect();
            for target in graph.targets(axes.len() > 1) {
                for (&axis, value) in axes.iter().zip([target.inputs.0, target.inputs.1]) {
                    row[axis] = value;
                }
                inputs.values.extend(&row);
                targets.values.push(target.value);
            }
        }
        let parts = Parts::from(Shares::NONE.in_order(targets.rows()));
        Dataset::unscaled(Task::Values, inputs, targets, parts)
    }
}
