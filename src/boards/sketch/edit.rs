use super::{
    Id, Paper, Pen, ReadySketch, SketchBoard, SketchDot, SketchError, SketchRange, SketchTarget,
    Spot, Wiring,
};
use crate::boards::{BoardError, Editable, Effect, Intent};
use crate::models::network::{Activation, Network};
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SketchPen {
    /// Makes shapes, links and targets.
    Draw,
    /// Leaves ink.
    Write,
    Erase,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum SketchEdit {
    Load(ReadySketch),
    /// With the graph under the neurons, for a narrow screen.
    LoadTall(ReadySketch),
    /// `pixel` is the size of a screen pixel on the paper; `value` is the target left on a heat map.
    Strokes {
        pen: SketchPen,
        strokes: Vec<Vec<Spot>>,
        pixel: f64,
        value: f64,
    },
    /// In the first free place beside the others, or at `near` if it is the first.
    AddNeuron {
        near: Spot,
        activation: Activation,
    },
    AddGraph(Spot),
    /// `to` is a neuron or a graph.
    Connect {
        from: u32,
        to: u32,
    },
    SetActivation {
        neuron: u32,
        activation: Activation,
    },
    SetInput {
        neuron: u32,
        value: f32,
    },
    Move {
        ids: Vec<u32>,
        by: Spot,
    },
    Resize {
        graph: u32,
        size: Spot,
    },
    Duplicate(Vec<u32>),
    Delete(Vec<u32>),
    AddTarget {
        graph: u32,
        target: SketchDot,
    },
    SetTarget {
        graph: u32,
        target: SketchTarget,
    },
    ClearTargets(u32),
    SetRange {
        graph: u32,
        range: SketchRange,
    },
    /// Makes this graph's targets the ones to learn.
    Aim(u32),
}

impl Editable for SketchBoard {
    type Edit = SketchEdit;

    fn intent(edit: &SketchEdit) -> Intent {
        match edit {
            SketchEdit::Load(_) | SketchEdit::LoadTall(_) => Intent::Replace,
            SketchEdit::Aim(_) | SketchEdit::SetRange { .. } | SketchEdit::SetInput { .. } => {
                Intent::Set
            }
            _ => Intent::Make,
        }
    }

    /// The same graphs, targets and ink, wherever they lie.
    fn has_examples_of(&self, other: &Self) -> bool {
        let [mine, theirs] = [&self.paper, &other.paper].map(|paper| {
            let graphs = paper.graphs.iter().map(|graph| (graph.id, &graph.runs, &graph.dots));
            let ink = paper.ink.iter().map(|ink| (ink.id, ink.path.len()));
            (graphs.collect::<Vec<_>>(), ink.collect::<Vec<_>>(), paper.latest_target)
        });
        mine == theirs
    }

    /// The same neurons and links, whatever their weights.
    fn has_wiring_of(&self, other: &Self) -> bool {
        let [mine, theirs] = [&self.paper, &other.paper].map(|paper| {
            let neurons = paper.neurons.iter().map(|neuron| (neuron.id, neuron.activation));
            let links = paper.links.iter().map(|link| (link.from, link.to));
            let plots = paper.graphs.iter().filter_map(|graph| Some((graph.plots?, graph.id)));
            (neurons.collect::<Vec<_>>(), links.chain(plots).collect::<Vec<_>>())
        });
        mine == theirs
    }

    fn edit(&mut self, edit: SketchEdit, network: &Network) -> Result<Effect, BoardError> {
        let before = self.wiring()?;
        // The paper also holds the biases that are off.
        let mut with_biases = network.clone();
        with_biases.set_bias(true);
        let live = before.with_weights_of(&with_biases);
        let (mut paper, is_new_problem) = (live.clone(), Self::intent(&edit) == Intent::Replace);
        apply(&mut paper, edit, &before, network)?;
        paper.show_all_targets();
        paper.check()?;
        let after = Wiring::new(&paper)?;
        let (mut rewired, kept) = (after.network(true, network.initial())?, after.kept(&before));
        for &(now, was) in &kept {
            rewired.set_link(now, network.link(was)?)?;
        }
        rewired.set_bias(network.has_bias());
        let effect = match () {
            () if is_new_problem => Effect::Restart,
            () if paper == live => return Ok(Effect::CarryOn),
            // Moving things or drawing targets must not cost the optimiser its memory.
            () if rewired == *network && after.names() == before.names() => Effect::CarryOn,
            () => Effect::Rewire { network: rewired, kept },
        };
        self.paper = paper;
        Ok(effect)
    }
}

fn apply(
    paper: &mut Paper,
    edit: SketchEdit,
    seen: &Wiring,
    network: &Network,
) -> Result<(), SketchError> {
    if !matches!(edit, SketchEdit::Strokes { pen: SketchPen::Draw, .. }) {
        paper.settle();
    }
    match edit {
        SketchEdit::Load(ready) => *paper = ready.paper(),
        SketchEdit::LoadTall(ready) => *paper = ready.tall_paper(),
        SketchEdit::Strokes { pen: kind, strokes, pixel, value } => {
            let spans =
                paper.graphs.iter().map(|graph| (graph.id, seen.graph_span(network, graph)));
            let pen = Pen { pixel, value, spans: &spans.collect::<Vec<(Id, _)>>() };
            match kind {
                SketchPen::Draw => paper.draw(&strokes, &pen)?,
                SketchPen::Write => paper.write(&strokes, &pen)?,
                SketchPen::Erase => paper.erase(&strokes, &pen)?,
            }
        }
        SketchEdit::AddNeuron { near, activation } => paper.place_neuron(near, activation),
        SketchEdit::AddGraph(near) => paper.place_graph(near),
        SketchEdit::Connect { from, to } => paper.connect(from, to)?,
        SketchEdit::SetActivation { neuron, activation } => {
            paper.set_activation(neuron, activation)?;
        }
        SketchEdit::SetInput { neuron, value } => paper.set_input(neuron, value)?,
        SketchEdit::Move { ids, by } => paper.shift(&ids, by),
        SketchEdit::Resize { graph, size } => paper.resize(graph, size)?,
        SketchEdit::Duplicate(ids) => paper.duplicate(&ids),
        SketchEdit::Delete(ids) => paper.delete(&ids),
        SketchEdit::AddTarget { graph, target } => {
            let on_map = paper.is_map(graph);
            paper.aim_at(graph)?.add_typed(target, on_map);
        }
        SketchEdit::SetRange { graph, range } => paper.graph_mut(graph)?.range = range,
        SketchEdit::SetTarget { graph, target } => {
            let on_map = paper.is_map(graph);
            paper.aim_at(graph)?.set_target(target, on_map);
        }
        SketchEdit::ClearTargets(graph) => paper.clear_targets(graph)?,
        SketchEdit::Aim(graph) => _ = paper.aim_at(graph)?,
    }
    Ok(())
}
