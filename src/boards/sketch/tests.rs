use super::*;
use crate::boards::{Board, BoardEdit, Tab};
use crate::network::Link;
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
