//! Adding, linking, moving, copying and removing things.

use super::error::SketchError;
use super::geometry::{PaperBox, Spot};
use super::graph::{Graph, USUAL_SIZE};
use super::paper::{DrawnLink, Id, Ink, Neuron, Paper, USUAL_RADIUS};
use super::span::SketchRange;
use crate::math::{Purpose, Random};
use crate::models::network::Activation;
use std::rc::Rc;

/// The room left round a new thing, for its labels.
const ELBOW_ROOM: f64 = 36.0;
/// Columns and rows, in the order that makes a small network at each stage.
#[rustfmt::skip]
const PLACES: [(f64, f64); 12] = [
    (0.0, 0.0), (1.0, -0.5), (1.0, 0.5), (2.0, 0.0), (0.0, 1.0), (1.0, 1.5),
    (1.0, -1.5), (0.0, -1.0), (2.0, 1.0), (2.0, -1.0), (1.0, 2.5), (1.0, -2.5),
];

impl Paper {
    pub fn add_neuron(&mut self, centre: Spot, radius: f64, activation: Activation) -> Id {
        let (id, centre, radius) = (self.next_id(), centre.rounded(), radius.round());
        self.neurons.push(Neuron { id, centre, radius, activation, bias: 0.0, value: 1.0 });
        id
    }

    pub fn add_graph(&mut self, frame: PaperBox) -> Id {
        let id = self.next_id();
        self.graphs.push(Graph::new(id, frame));
        id
    }

    pub fn add_ink(&mut self, path: Rc<[Spot]>, loose: bool) -> Id {
        let id = self.next_id();
        self.ink.push(Ink { id, path, loose });
        id
    }

    /// In the first free place of three columns that start at the leftmost neuron, or else at `near`.
    pub fn place_neuron(&mut self, near: Spot, activation: Activation) {
        let centres = self.neurons.iter().map(|neuron| neuron.centre);
        let origin = centres.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or(near);
        let size = Spot(2.0, 2.0) * USUAL_RADIUS;
        let places = PLACES.map(|(column, row)| origin + Spot(170.0 * column, 120.0 * row));
        let free = places.into_iter().find(|&place| self.has_room(PaperBox::centred(place, size)));
        let further = || near + self.way_to_room(PaperBox::centred(near, size), Spot(0.0, 120.0));
        self.add_neuron(free.unwrap_or_else(further), USUAL_RADIUS, activation);
    }

    pub fn place_graph(&mut self, near: Spot) {
        let wanted = PaperBox::centred(near, USUAL_SIZE);
        self.add_graph(wanted.moved(self.way_to_room(wanted, Spot(60.0, 0.0))));
    }

    fn has_room(&self, wanted: PaperBox) -> bool {
        let room = wanted.grown(ELBOW_ROOM);
        let frames = self.graphs.iter().map(|graph| graph.frame);
        self.neurons.iter().map(Neuron::bounds).chain(frames).all(|taken| !taken.overlaps(room))
    }

    /// How far a box must go, by whole strides, to be clear of every neuron and graph.
    fn way_to_room(&self, wanted: PaperBox, stride: Spot) -> Spot {
        let is_free = |way: &Spot| self.has_room(wanted.moved(*way));
        (0..100).map(|count| stride * f64::from(count)).find(is_free).unwrap_or(stride)
    }

    /// Links a neuron to another, or plots it on a graph.
    pub fn connect(&mut self, from: Id, to: Id) -> Result<(), SketchError> {
        self.neuron(from)?;
        if let Ok(graph) = self.graph_mut(to) {
            graph.plots = Some(from);
            return Ok(());
        }
        self.neuron(to)?;
        if self.links_into(to).any(|link| link.from == from) {
            let name = |id| self.names_of(&[id]).concat();
            return Err(SketchError::SketchAlreadyLinked { from: name(from), to: name(to) });
        }
        let upstream = self.upstream(from);
        let onwards = |id| upstream.iter().find(|step| step.0 == id).map(|step| step.1);
        if onwards(to).is_some() {
            let way_back =
                std::iter::successors(Some(to), |&id| onwards(id).filter(|_| id != from));
            let path: Vec<Id> = std::iter::once(from).chain(way_back).collect();
            return Err(SketchError::SketchLoop { path: self.names_of(&path) });
        }
        self.add_link(from, to, None);
        self.stagger(from, to)
    }

    /// From the third on, the neurons that one input feeds start with their steps in different
    /// places. With all of them at 0, training finds a bump but stalls on a wave.
    fn stagger(&mut self, from: Id, to: Id) -> Result<(), SketchError> {
        const PLACES: [f32; 10] = [0.0, 0.0, 2.0, -2.0, 4.0, -4.0, 1.0, -1.0, 3.0, -3.0];
        let siblings = self.links.iter().filter(|link| link.from == from).count() - 1;
        let weights: Vec<f32> = self.links_into(to).map(|link| link.weight).collect();
        let reads_input = self.links_into(from).next().is_none();
        let neuron = self.neuron_mut(to)?;
        if let ([weight], true) = (&weights[..], reads_input && neuron.bias == 0.0) {
            neuron.bias -= (weight * PLACES[siblings % PLACES.len()] * 10.0).round() / 10.0;
        }
        Ok(())
    }

    /// The first link weighs 1. Later ones differ, since neurons that start alike stay alike.
    pub(super) fn add_link(&mut self, from: Id, to: Id, weight: Option<f32>) {
        let id = self.next_id();
        let mut random = Random::new(0, Purpose::Weights, id);
        let size = (5 + random.below(11)) as f32 / 10.0;
        let drawn = if self.links.is_empty() { 1.0 } else { [size, -size][random.below(2)] };
        self.links.push(DrawnLink { id, from, to, weight: weight.unwrap_or(drawn), arrow: false });
    }

    pub fn set_activation(&mut self, id: Id, activation: Activation) -> Result<(), SketchError> {
        self.neuron_mut(id).map(|neuron| neuron.activation = activation)
    }

    pub fn set_input(&mut self, id: Id, value: f32) -> Result<(), SketchError> {
        self.neuron_mut(id).map(|neuron| neuron.value = value)
    }

    pub fn resize(&mut self, id: Id, size: Spot) -> Result<(), SketchError> {
        self.graph_mut(id).map(|graph| graph.resize(size))
    }

    /// The graph, for editing its targets, which become the ones to learn.
    pub fn aim_at(&mut self, id: Id) -> Result<&mut Graph, SketchError> {
        self.latest_target = Some(id);
        self.graph_mut(id)
    }

    /// A graph that changes its kind of plot may bring back targets beyond its range.
    pub fn show_all_targets(&mut self) {
        for at in 0..self.graphs.len() {
            let on_map = self.plots_map(&self.graphs[at]);
            let graph = &mut self.graphs[at];
            if !graph.ranges(on_map).contains(&graph.range) {
                graph.range = SketchRange::Wide;
            }
        }
    }

    /// Those of the other kind of plot, which are not shown, stay.
    pub fn clear_targets(&mut self, id: Id) -> Result<(), SketchError> {
        let on_map = self.is_map(id);
        self.graph_mut(id).map(|graph| if on_map { graph.dots.clear() } else { graph.runs.clear() })
    }

    pub fn shift(&mut self, ids: &[Id], by: Spot) {
        for neuron in self.neurons.iter_mut().filter(|neuron| ids.contains(&neuron.id)) {
            neuron.centre = (neuron.centre + by).rounded();
        }
        for graph in self.graphs.iter_mut().filter(|graph| ids.contains(&graph.id)) {
            graph.frame = graph.frame.moved(by);
        }
        for ink in self.ink.iter_mut().filter(|ink| ids.contains(&ink.id)) {
            ink.path = ink.path.iter().map(|&spot| (spot + by).rounded()).collect();
        }
    }

    /// A neuron's links go with it.
    pub fn delete(&mut self, ids: &[Id]) {
        let stays = |id| !ids.contains(&id);
        self.neurons.retain(|neuron| stays(neuron.id));
        self.links.retain(|link| stays(link.id) && stays(link.from) && stays(link.to));
        self.graphs.retain(|graph| stays(graph.id));
        self.ink.retain(|ink| stays(ink.id));
        for graph in &mut self.graphs {
            graph.plots = graph.plots.filter(|&id| stays(id));
        }
        self.latest_target = self.latest_target.filter(|&id| stays(id));
    }

    /// Copies go below their originals and are wired like them. A link from a copy to a neuron
    /// that was not copied gets a new weight, or the twins would learn the same thing for ever.
    pub fn duplicate(&mut self, ids: &[Id]) {
        let mut copied = self.clone();
        copied.neurons.retain(|neuron| ids.contains(&neuron.id));
        copied.graphs.retain(|graph| ids.contains(&graph.id));
        copied.ink.retain(|ink| ids.contains(&ink.id));
        let Some(bounds) = copied.bounds() else { return };
        let way = self.way_to_room(bounds, Spot(0.0, 28.0));
        let way = Spot(0.0, way.1.max(bounds.size().1 + 12.0));
        let first_id = self.next_id();
        let mut twins = Vec::new();
        for neuron in copied.neurons {
            let id = self.next_id();
            twins.push((neuron.id, id));
            self.neurons.push(Neuron { id, ..neuron });
        }
        let twin = |id| twins.iter().find(|pair| pair.0 == id).map(|pair| pair.1);
        for link in copied.links {
            match (twin(link.from), twin(link.to)) {
                (from, Some(to)) => self.add_link(from.unwrap_or(link.from), to, Some(link.weight)),
                (Some(from), None) => self.add_link(from, link.to, None),
                (None, None) => {}
            }
        }
        for graph in copied.graphs {
            let plots = graph.plots.map(|id| twin(id).unwrap_or(id));
            self.graphs.push(Graph { id: self.next_id(), plots, ..graph });
        }
        for ink in copied.ink {
            self.add_ink(ink.path, ink.loose);
        }
        self.shift(&self.ids().filter(|&id| id >= first_id).collect::<Vec<_>>(), way);
    }

    pub fn bounds(&self) -> Option<PaperBox> {
        let frames = self.graphs.iter().map(|graph| graph.frame);
        let ink = self.ink.iter().filter_map(|ink| PaperBox::around(ink.path.iter().copied()));
        self.neurons.iter().map(Neuron::bounds).chain(frames).chain(ink).reduce(PaperBox::union)
    }
}
