//! What is on the paper, and the rules it always obeys.

use super::error::{SketchError, SketchLimit, in_range};
use super::geometry::{PaperBox, Spot};
use super::graph::{Graph, INPUT_REACH};
use super::reading::Unsettled;
use crate::data::Name;
use crate::models::network::Activation;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::rc::Rc;
use tsify::Tsify;

/// Neurons, links, graphs and ink are numbered in one series.
pub type Id = u32;

pub const RADII: RangeInclusive<f64> = 26.0..=60.0;
pub const USUAL_RADIUS: f64 = 32.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Paper {
    pub neurons: Vec<Neuron>,
    pub links: Vec<DrawnLink>,
    pub graphs: Vec<Graph>,
    pub ink: Vec<Ink>,
    /// The graph whose targets were touched last.
    pub latest_target: Option<Id>,
    #[serde(skip)]
    pub(super) unsettled: Unsettled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Neuron {
    pub id: Id,
    pub centre: Spot,
    pub radius: f64,
    pub activation: Activation,
    /// As of the last edit. The live one is in the network, except while this is an input.
    pub bias: f32,
    /// What it holds while it is an input.
    pub value: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DrawnLink {
    pub id: Id,
    pub from: Id,
    pub to: Id,
    /// As of the last edit. The live one is in the network.
    pub weight: f32,
    /// Drawn with a head, so its way is not in doubt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub arrow: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ink {
    pub id: Id,
    /// Shared between undo entries.
    pub path: Rc<[Spot]>,
    /// Drawn rather than written, so it may yet become part of a shape or a link.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub loose: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SketchRole {
    /// Not linked to anything yet.
    Loose,
    Input,
    Hidden,
    Output,
}

impl Neuron {
    pub fn bounds(&self) -> PaperBox {
        PaperBox::centred(self.centre, Spot(2.0, 2.0) * self.radius)
    }
}

impl Paper {
    pub fn neuron(&self, id: Id) -> Result<&Neuron, SketchError> {
        let found = self.neurons.iter().find(|neuron| neuron.id == id);
        found.ok_or(SketchError::SketchNoSuchThing { id })
    }

    pub(super) fn neuron_mut(&mut self, id: Id) -> Result<&mut Neuron, SketchError> {
        let found = self.neurons.iter_mut().find(|neuron| neuron.id == id);
        found.ok_or(SketchError::SketchNoSuchThing { id })
    }

    pub(super) fn graph_mut(&mut self, id: Id) -> Result<&mut Graph, SketchError> {
        let found = self.graphs.iter_mut().find(|graph| graph.id == id);
        found.ok_or(SketchError::SketchNoSuchThing { id })
    }

    pub fn links_into(&self, id: Id) -> impl Iterator<Item = &DrawnLink> {
        self.links.iter().filter(move |link| link.to == id)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        let neurons = self.neurons.iter().map(|neuron| neuron.id);
        let links = self.links.iter().map(|link| link.id);
        let graphs = self.graphs.iter().map(|graph| graph.id);
        neurons.chain(links).chain(graphs).chain(self.ink.iter().map(|ink| ink.id))
    }

    pub(super) fn next_id(&self) -> Id {
        self.ids().max().unwrap_or(0) + 1
    }

    pub fn role(&self, id: Id) -> SketchRole {
        let is_fed = self.links_into(id).next().is_some();
        let feeds = self.links.iter().any(|link| link.from == id);
        match (is_fed, feeds) {
            (true, true) => SketchRole::Hidden,
            (true, false) => SketchRole::Output,
            _ if feeds || self.graphs.iter().any(|graph| graph.plots == Some(id)) => {
                SketchRole::Input
            }
            _ => SketchRole::Loose,
        }
    }

    /// One for each neuron: x, h, y or n by role, numbered in the order they were drawn.
    pub fn names(&self) -> Vec<String> {
        let roles: Vec<SketchRole> = self.neurons.iter().map(|n| self.role(n.id)).collect();
        let name = |(index, role): (usize, &SketchRole)| {
            let alike = |roles: &[SketchRole]| roles.iter().filter(|other| *other == role).count();
            let symbol = ["n", "x", "h", "y"][*role as usize];
            match role {
                SketchRole::Input | SketchRole::Output if alike(&roles) == 1 => symbol.to_owned(),
                _ => Name::numbered(symbol, alike(&roles[..index])).as_str().to_owned(),
            }
        };
        roles.iter().enumerate().map(name).collect()
    }

    pub(super) fn names_of(&self, ids: &[Id]) -> Vec<String> {
        let names = self.names();
        let index = |&id: &Id| self.neurons.iter().position(|neuron| neuron.id == id);
        ids.iter().filter_map(index).map(|index| names[index].clone()).collect()
    }

    /// A neuron and all that feeds it, nearest first, each with the neuron it was reached from.
    pub(super) fn upstream(&self, id: Id) -> Vec<(Id, Id)> {
        let mut reached = vec![(id, id)];
        let mut next = 0;
        while let Some(&(current, _)) = reached.get(next) {
            for link in self.links_into(current) {
                if reached.iter().all(|&(seen, _)| seen != link.from) {
                    reached.push((link.from, current));
                }
            }
            next += 1;
        }
        reached
    }

    /// The inputs that a neuron depends on, in the order they were drawn.
    pub fn inputs_of(&self, id: Id) -> Vec<Id> {
        let upstream = self.upstream(id);
        let feeds_it = |&id: &Id| upstream.iter().any(|&(seen, _)| seen == id);
        let ids = self.neurons.iter().map(|neuron| neuron.id).filter(feeds_it);
        ids.filter(|&id| self.links_into(id).next().is_none()).collect()
    }

    pub fn plots_map(&self, graph: &Graph) -> bool {
        graph.plots.is_some_and(|neuron| self.inputs_of(neuron).len() > 1)
    }

    pub fn is_map(&self, id: Id) -> bool {
        self.graphs.iter().any(|graph| graph.id == id && self.plots_map(graph))
    }

    /// For each neuron, the number of links on the longest path that leads to it.
    pub(super) fn depths(&self) -> Result<Vec<usize>, SketchError> {
        let index = |id| {
            let found = self.neurons.iter().position(|neuron| neuron.id == id);
            found.ok_or(SketchError::SketchNoSuchThing { id })
        };
        let mut ends = Vec::new();
        for link in &self.links {
            ends.push((index(link.from)?, index(link.to)?));
        }
        let mut depths = vec![0; self.neurons.len()];
        // A loop deepens without end, so it stops at the limit too.
        while let Some(&(from, to)) = ends.iter().find(|&&(from, to)| depths[to] <= depths[from]) {
            depths[to] = depths[from] + 1;
            SketchLimit::Layers.check(depths[to])?;
        }
        Ok(depths)
    }

    /// Run after every edit and on every loaded sketch.
    pub fn check(&self) -> Result<(), SketchError> {
        SketchLimit::Neurons.check(self.neurons.len())?;
        SketchLimit::Links.check(self.links.len())?;
        SketchLimit::Graphs.check(self.graphs.len())?;
        SketchLimit::Strokes.check(self.ink.len())?;
        SketchLimit::InkPoints.check(self.ink.iter().map(|ink| ink.path.len()).sum())?;
        let mut ids: Vec<u64> = self.ids().map(u64::from).collect();
        in_range(ids.iter().all(|&id| id < 1 << 30))?;
        if has_repeats(&mut ids) {
            return Err(SketchError::SketchDamaged { cause: "two things have the same id" });
        }
        let ends = |link: &DrawnLink| u64::from(link.from) << 32 | u64::from(link.to);
        if has_repeats(&mut self.links.iter().map(ends).collect::<Vec<_>>()) {
            return Err(SketchError::SketchDamaged { cause: "two links join the same neurons" });
        }
        for neuron in &self.neurons {
            in_range(neuron.centre.is_on_paper() && RADII.contains(&neuron.radius))?;
            in_range(neuron.bias.is_finite() && f64::from(neuron.value).abs() <= INPUT_REACH)?;
            if neuron.activation == Activation::Softmax {
                return Err(SketchError::SketchSoftmax);
            }
        }
        in_range(self.links.iter().all(|link| link.weight.is_finite()))?;
        for ink in &self.ink {
            in_range(!ink.path.is_empty() && ink.path.iter().all(|spot| spot.is_on_paper()))?;
        }
        for graph in &self.graphs {
            graph.check()?;
            graph.plots.map(|id| self.neuron(id)).transpose()?;
        }
        self.depths().map(drop)
    }
}

fn has_repeats(keys: &mut [u64]) -> bool {
    keys.sort_unstable();
    keys.windows(2).any(|pair| pair[0] == pair[1])
}
