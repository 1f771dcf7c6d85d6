use crate::boards::sketch::{Id, ReadySketch, SketchError, SketchTarget, Spot};
use crate::boards::sketch::{SketchEdit, SketchIdle, SketchPen, SketchScene};
use crate::boards::{Board, BoardEdit, Tab};
use crate::models::network::{Activation, Link};
use crate::playground::{Command, Playground};
use proptest::prelude::*;

fn edit(edit: SketchEdit) -> Command {
    Command::Board(BoardEdit::Sketch(edit))
}

fn after(ready: ReadySketch, commands: impl IntoIterator<Item = Command>) -> Playground {
    let mut playground = Playground::first().unwrap();
    let opening = [Command::Show(Tab::Sketch), edit(SketchEdit::Load(ready))];
    for command in opening.into_iter().chain(commands) {
        playground.apply(command, None).unwrap();
    }
    playground
}

fn scene(playground: &Playground) -> SketchScene {
    let Board::Sketch(board) = playground.board() else { panic!("another board is open") };
    board.scene(playground.network(), None).unwrap()
}

/// Each link's and each neuron's id, with its weight or bias.
fn weights(playground: &Playground) -> Vec<(Id, f32)> {
    let SketchScene { links, neurons, .. } = scene(playground);
    let biases = neurons.iter().filter_map(|n| Some((n.id, n.bias.as_ref()?.value)));
    links.iter().map(|link| (link.id, link.weight.value)).chain(biases).collect()
}

#[test]
fn training_brings_each_ready_sketch_nearer_its_target() {
    for ready in [ReadySketch::Step, ReadySketch::Bump, ReadySketch::Curve, ReadySketch::Tower] {
        let error = |steps| after(ready, [Command::Step(steps)]).scores()[0].unwrap().error;
        assert!(error(20_000) < error(0) / 3.0, "{ready:?}: {} to {}", error(0), error(20_000));
    }
}

#[test]
fn rewiring_keeps_learnt_weights_and_frozen_links() {
    let mut playground = after(ReadySketch::Bump, [Command::Step(500)]);
    let (learnt, drawn) = (weights(&playground), scene(&playground));
    let freeze =
        Command::SetLink { parameter: drawn.links[3].weight.parameter, link: Link::Frozen };
    // From h₁ to h₂, which makes the sketch a layer deeper.
    let deepen = SketchEdit::Connect { from: drawn.neurons[1].id, to: drawn.neurons[2].id };
    for command in [freeze, edit(deepen)] {
        playground.apply(command, None).unwrap();
    }
    assert_eq!(playground.network().layers().len(), 3);
    assert!(learnt.iter().all(|weight| weights(&playground).contains(weight)));
    let moved = scene(&playground).links[3].weight.parameter;
    assert_eq!(playground.network().link(moved), Ok(Link::Frozen));
}

#[test]
fn moving_a_neuron_does_not_disturb_training() {
    let shift = edit(SketchEdit::Move { ids: vec![1], by: Spot(5.0, 5.0) });
    let moved = after(ReadySketch::Curve, [Command::Step(100), shift, Command::Step(100)]);
    assert_eq!(moved.trainer(), after(ReadySketch::Curve, [Command::Step(200)]).trainer());
}

#[test]
fn a_target_stays_where_it_was_drawn_while_a_line_learns_it() {
    let straighten = SketchEdit::SetActivation { neuron: 2, activation: Activation::Identity };
    let mut playground =
        after(ReadySketch::Step, [edit(straighten), edit(SketchEdit::ClearTargets(4))]);
    let blank = scene(&playground).graphs.remove(0);
    let middle = blank.frame.centre();
    let strokes = vec![vec![middle - Spot(170.0, -20.0), middle + Spot(170.0, -20.0)]];
    let draw = SketchEdit::Strokes { pen: SketchPen::Draw, strokes, pixel: 1.0, value: 1.0 };
    for command in [edit(draw), Command::Step(5_000)] {
        playground.apply(command, None).unwrap();
        assert_eq!(scene(&playground).graphs[0].span, blank.span);
    }
    assert!(blank.span.low < -10.0 && playground.scores()[0].unwrap().error < 0.01);
}

#[test]
fn a_third_input_holds_its_value_in_the_plot_and_in_the_examples() {
    let add = SketchEdit::AddNeuron { near: Spot(0.0, 400.0), activation: Activation::Sigmoid };
    let mut playground = after(ReadySketch::Tower, [edit(add)]);
    let ids: Vec<Id> = scene(&playground).neurons.iter().map(|neuron| neuron.id).collect();
    let (from, to) = (ids[7], ids[6]);
    for change in
        [SketchEdit::Connect { from, to }, SketchEdit::SetInput { neuron: from, value: -2.5 }]
    {
        playground.apply(edit(change), None).unwrap();
    }
    assert_eq!(scene(&playground).graphs[0].inputs, [ids[0], ids[1], from]);
    assert_eq!(playground.data().inputs.row(1), [-4.5, -3.5, -2.5]);
}

#[test]
fn of_two_targets_the_one_touched_last_is_learnt() {
    let mut playground = after(ReadySketch::Bump, [edit(SketchEdit::AddGraph(Spot(0.0, 400.0)))]);
    let SketchScene { graphs, neurons, .. } = scene(&playground);
    let (graph, before) = (graphs[1].id, weights(&playground));
    let changes = [
        (SketchEdit::Connect { from: neurons[1].id, to: graph }, "y"),
        (SketchEdit::SetTarget { graph, target: SketchTarget::Step }, "h₁"),
        (SketchEdit::Aim(graphs[0].id), "y"),
    ];
    for (change, learner) in changes {
        playground.apply(edit(change), None).unwrap();
        assert_eq!(playground.data().raw_targets.names, [learner.into()]);
        assert_eq!(weights(&playground), before);
    }
}

#[test]
fn a_target_that_loses_its_links_says_why_it_waits() {
    for (ready, cut, why) in [
        (ReadySketch::Step, 0..1, SketchIdle::NoLink),
        (ReadySketch::Tower, 4..6, SketchIdle::NeedsTwoInputs),
    ] {
        let mut playground = after(ready, []);
        let drawn = scene(&playground);
        assert_eq!(drawn.graphs[0].idle, None);
        let ids = drawn.links[cut].iter().map(|link| link.id).collect();
        playground.apply(edit(SketchEdit::Delete(ids)), None).unwrap();
        assert_eq!(scene(&playground).graphs[0].idle, Some(why));
    }
}

#[test]
fn an_arrowhead_added_later_keeps_its_link_from_being_turned() {
    let add =
        |x| edit(SketchEdit::AddNeuron { near: Spot(x, 0.0), activation: Activation::Sigmoid });
    let mut playground = after(ReadySketch::Blank, [0.0; 4].map(add));
    let SketchScene { neurons, .. } = scene(&playground);
    let [left, top, right] = [0, 1, 3].map(|at| &neurons[at]);
    let way = (right.centre - top.centre) * (1.0 / right.centre.distance(top.centre));
    let tip = top.centre + way * top.radius;
    let head = vec![tip + way.turned(0.5) * 18.0, tip, tip + way.turned(-0.5) * 18.0];
    for stroke in [vec![right.centre, tip], head, vec![left.centre, top.centre]] {
        let (pen, strokes) = (SketchPen::Draw, vec![stroke]);
        let draw = SketchEdit::Strokes { pen, strokes, pixel: 1.0, value: 1.0 };
        playground.apply(edit(draw), None).unwrap();
    }
    let links: Vec<_> = scene(&playground).links.iter().map(|link| (link.from, link.to)).collect();
    assert_eq!(links, [(right.id, top.id), (left.id, top.id)]);
}

#[test]
fn layers_cannot_be_edited_behind_the_drawing() {
    let mut playground = after(ReadySketch::Bump, []);
    assert!(playground.apply(Command::AddLayer, None).is_err());
}

fn any_command() -> impl Strategy<Value = Command> {
    let spot = || (-100.0..900.0, -200.0..200.0).prop_map(|(x, y)| Spot(x, y));
    let (id, pens) = (|| 0..16_u32, [SketchPen::Draw, SketchPen::Write, SketchPen::Erase]);
    let kinds = [Activation::Step, Activation::Relu, Activation::Softmax];
    let strokes = prop::collection::vec(prop::collection::vec(spot(), 0..5), 0..4);
    let edits = prop_oneof![
        (strokes, 0..3_usize).prop_map(move |(strokes, pen)| {
            SketchEdit::Strokes { pen: pens[pen], strokes, pixel: 1.0, value: 1.0 }
        }),
        (spot(), 0..3_usize)
            .prop_map(move |(near, kind)| SketchEdit::AddNeuron { near, activation: kinds[kind] }),
        spot().prop_map(SketchEdit::AddGraph),
        (id(), id()).prop_map(|(from, to)| SketchEdit::Connect { from, to }),
        (id(), spot()).prop_map(|(graph, size)| SketchEdit::Resize { graph, size }),
        prop::collection::vec(id(), 0..4).prop_map(SketchEdit::Duplicate),
        prop::collection::vec(id(), 0..4).prop_map(SketchEdit::Delete),
        id().prop_map(|graph| SketchEdit::SetTarget { graph, target: SketchTarget::Wave }),
    ];
    let others = vec![Command::Step(3), Command::Undo, Command::SetBias(false)];
    prop_oneof![5 => edits.prop_map(edit), 1 => prop::sample::select(others)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edits_leave_a_sketch_that_draws_and_reloads(
        commands in prop::collection::vec(any_command(), 1..25),
    ) {
        let mut playground = after(ReadySketch::Bump, []);
        for command in commands {
            let saved = playground.save();
            if let Err(error) = playground.apply(command, None) {
                prop_assert_ne!(error.to_string(), SketchError::SketchOtherNetwork.to_string());
                prop_assert_eq!(playground.save(), saved);
            }
            let reloaded = Playground::load(&playground.save()).unwrap();
            prop_assert_eq!(weights(&reloaded), weights(&playground));
        }
    }
}
