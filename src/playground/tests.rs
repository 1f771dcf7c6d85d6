mod keeping;
mod locks;
mod problems;
mod sketch;
mod table;
mod telling;

use super::*;
use crate::boards::BoardKind;
use crate::boards::plane::{Extra, PlaneEdit, Ready, Sampling};
use crate::boards::{BoardEdit, GivenData};
use crate::data::NumberRows;
use crate::data::Shares;
use crate::document::StopRules;
use crate::json::from_json;
use crate::models::Model;
use crate::models::network::{Activation, Optimiser, Parameter, Training};
use proptest::prelude::*;
use std::cell::Cell;

pub fn plane(edit: PlaneEdit) -> Command {
    Command::Board(BoardEdit::Plane(edit))
}

pub fn after(commands: impl IntoIterator<Item = Command>) -> Playground {
    let mut playground = Playground::first().unwrap();
    playground.watch();
    for command in commands {
        playground.apply(command, None).unwrap();
    }
    playground
}

/// Commands as the page sends them, without the brackets of their list.
pub fn commands(json: &str) -> Vec<Command> {
    serde_json::from_str(&format!("[{json}]")).unwrap()
}

/// The outcome of the last command. The others must be accepted.
pub fn then(playground: &mut Playground, json: &str) -> Result<()> {
    let mut all = commands(json);
    let last = all.pop().unwrap();
    all.into_iter().for_each(|command| playground.apply(command, None).unwrap());
    playground.apply(last, None)
}

fn set_weight(value: f32) -> Command {
    Command::SetParameter { parameter: Parameter { layer: 0, neuron: 0, input: Some(0) }, value }
}

/// Plays against a clock that moves `tick` milliseconds each time it is read.
fn play_until_halt(playground: &mut Playground, tick: f64) {
    let time = Cell::new(0.0);
    playground.apply(Command::Play, None).unwrap();
    while playground.advance(&|| time.replace(time.get() + tick), 4.0).is_some() {}
}

#[test]
fn three_seconds_of_play_solve_the_first_problem() {
    let seconds_of_play = |seconds: f64| {
        let steps = Choices::default().speed.unwrap() * seconds;
        after([Command::Step(steps as u32)]).scores()[0].unwrap()
    };
    assert!(seconds_of_play(1.0).correct.unwrap() < 160);
    assert!(seconds_of_play(3.0).correct.unwrap() >= 165);
}

#[test]
fn a_new_class_input_or_neuron_leaves_the_other_weights() {
    let before = after([Command::Step(50)]);
    let grown = after([
        Command::Step(50),
        plane(PlaneEdit::AddClass),
        plane(PlaneEdit::Extra { extra: Extra::Product, on: true }),
        Command::ResizeLayer { layer: 0, size: 9 },
    ]);
    for (old, new) in before.network().layers().iter().zip(grown.network().layers()) {
        assert!(new.size() > old.size() && new.inputs() > old.inputs());
        for (old_row, new_row) in old.weights().iter().zip(new.weights()) {
            assert_eq!(old_row[..], new_row[..old_row.len()]);
        }
    }
}

#[test]
fn the_output_layer_follows_the_classes_and_the_task() {
    let output = |ready| {
        let playground = after([plane(PlaneEdit::Ready(ready))]);
        let layer = playground.network().layers().last().unwrap();
        (layer.size(), layer.activation())
    };
    assert_eq!(output(Ready::Rings), (3, Activation::Softmax));
    assert_eq!(output(Ready::Xor), (1, Activation::Sigmoid));
    assert_eq!(output(Ready::Wave), (1, Activation::Identity));
}

#[test]
fn a_threshold_left_from_two_classes_does_not_judge_several_bits() {
    let half_adder = |threshold| {
        let board = Command::NewBoard(BoardKind::Rows);
        let show = Command::Show(Tab::Table);
        after([show, Command::SetThreshold(threshold), board, Command::Step(2_000)]).scores()[0]
    };
    assert_eq!(half_adder(1.0).unwrap().correct, Some(4));
    assert_eq!(half_adder(1.0), half_adder(0.5));
}

#[test]
fn a_gesture_is_one_undo_entry() {
    let mut playground = after([]);
    let start = playground.save();
    for value in [0.1, 0.2, 0.3] {
        playground.apply(set_weight(value), Some(7)).unwrap();
    }
    let dragged = playground.save();
    playground.apply(Command::Undo, None).unwrap();
    assert_eq!(playground.save(), start);
    playground.apply(Command::Redo, None).unwrap();
    assert_eq!(playground.save(), dragged);
}

#[test]
fn restart_from_the_same_weights_repeats_the_run() {
    let once = after([set_weight(2.0), Command::Step(300)]);
    let twice = after([
        set_weight(2.0),
        Command::Step(77),
        Command::Restart(Restart::Same),
        Command::Step(300),
    ]);
    assert_eq!(once.save(), twice.save());
}

#[test]
fn the_clock_does_not_change_where_play_stops() {
    let stopped = |tick, speed| {
        let rules = StopRules { error: Some(0.3), ..StopRules::default() };
        let mut playground = after([Command::SetStop(rules), Command::SetSpeed(speed)]);
        play_until_halt(&mut playground, tick);
        assert_eq!(playground.status().halt, Some(Halt::Error));
        playground.trainer().clone()
    };
    assert_eq!(stopped(0.1, None), stopped(3.0, Some(5_000.0)));
}

#[test]
fn play_goes_back_to_the_best_validation_error() {
    let shares = Shares { validation: 0.4, test: 0.0 };
    let noisy = plane(PlaneEdit::Sampling(Sampling {
        count: 45,
        noise: 0.6,
        shares,
        ..Sampling::default()
    }));
    let rules = StopRules { patience: Some(20), ..StopRules::default() };
    let mut playground = after([noisy.clone(), Command::SetStop(rules), Command::SetSpeed(None)]);
    play_until_halt(&mut playground, 0.1);
    let Some(Halt::BestValidation { epoch }) = playground.status().halt else { panic!("no halt") };
    let mut by_hand = after([noisy]);
    let errors = (0..epoch + 20).map(|_| {
        by_hand.apply(Command::Epoch, None).unwrap();
        by_hand.scores()[1].unwrap().error
    });
    assert_eq!(errors.fold(f32::MAX, f32::min), playground.scores()[1].unwrap().error);
}

#[test]
fn divergence_pauses_on_finite_weights() {
    let mut playground = after([plane(PlaneEdit::Ready(Ready::Wave))]);
    let training = Training { rate: 50.0, ..playground.trainer().training };
    playground.apply(Command::SetTraining(training), None).unwrap();
    play_until_halt(&mut playground, 1.0);
    assert_eq!(playground.status().halt, Some(Halt::Diverged { lower_rate: 0.1 }));
    assert_eq!(Playground::load(&playground.save()).unwrap().network(), playground.network());
}

fn edits() -> impl Strategy<Value = Command> {
    let at = || [-3.0..3.0, -3.0..3.0];
    let optimiser =
        prop::sample::select(&[Optimiser::Descent, Optimiser::Momentum, Optimiser::Adam][..]);
    prop_oneof![
        (-2.0f32..2.0).prop_map(set_weight),
        (1usize..9).prop_map(|size| Command::ResizeLayer { layer: 0, size }),
        at().prop_map(|at| plane(PlaneEdit::Place { at, value: 1.0 })),
        (at(), at()).prop_map(|(from, to)| plane(PlaneEdit::Brush {
            from,
            to,
            radius: 0.4,
            class: 0
        })),
        (12usize..40, any::<bool>()).prop_map(|(count, fresh)| {
            plane(PlaneEdit::Sampling(Sampling { count, fresh, ..Sampling::default() }))
        }),
        (1usize..14, optimiser).prop_map(|(batch, optimiser)| {
            Command::SetTraining(Training { batch, optimiser, rate: 0.02, ..Training::default() })
        }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_mix_of_steps_edits_and_rewinds_replays_to_the_same_bits(
        turns in prop::collection::vec((1u32..40, edits(), prop::option::of(0u64..100)), 1..8),
        visits in prop::collection::vec(any::<prop::sample::Index>(), 1..6),
    ) {
        let mut playground = after([]);
        let mut seen = vec![playground.work().run.clone()];
        for (steps, edit, rewind) in turns {
            let mut commands = vec![Command::Learn; steps as usize];
            commands.extend(rewind.map(Command::Rewind));
            // The weight is set to a new value, so the edit surely starts a new future.
            commands.extend([edit, set_weight(seen.len() as f32 / 1_000.0)]);
            for command in commands {
                playground.apply(command, None).unwrap();
                let run = playground.work().run.clone();
                seen.truncate(run.step() as usize);
                seen.push(run);
            }
        }
        let last = seen.len() as u64 - 1;
        for visit in visits {
            let step = visit.index(seen.len()) as u64;
            playground.apply(Command::Rewind(step), None).unwrap();
            prop_assert_eq!(&playground.work().run, &seen[step as usize]);
            let mut loaded = Playground::load(&playground.save()).unwrap();
            for playground in [&mut playground, &mut loaded] {
                playground.step(last - step).unwrap();
                prop_assert_eq!(&playground.work().run, &seen[last as usize]);
            }
        }
    }
}

#[test]
fn a_large_set_is_scored_in_slices_and_its_curve_does_not_depend_on_them() {
    let inputs: NumberRows = (0..50_000).map(|at| vec![f64::from(at % 101) / 100.0]).collect();
    let targets = inputs.rows().map(|row| vec![row[0].round()]).collect();
    let options = from_json(r#"{"network": {"layers": [{"size": 1, "activation": "sigmoid"}]}}"#);
    let mut playground =
        Playground::new(GivenData { inputs, targets, shape: None }, options.unwrap()).unwrap();
    let (first, point) = (playground.scores_so_far()[0].unwrap(), playground.curve_point());
    assert!(first.count < 20_000 && playground.answered_share() < 1.0);
    while playground.survey(Model::Network) {}
    let whole = playground.scores_so_far()[0].unwrap();
    assert!(whole.count == 50_000 && (whole.error - first.error).abs() < 0.002);
    assert_eq!(playground.curve_point(), point);
    playground.step(1).unwrap();
    assert_eq!(playground.scores()[0].unwrap().count, 50_000);
}
