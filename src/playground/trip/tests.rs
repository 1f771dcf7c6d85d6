use crate::boards::Tab;
use crate::document::StopRules;
use crate::playground::tests::{after, commands};
use crate::playground::{Command, Halt, PhaseName, Playground};
use std::cell::Cell;

/// As in the page, with a network whose epoch is long.
pub fn wide(batch: usize) -> Playground {
    let mut playground = after(commands(&format!(
        r#""addLayer", {{"resizeLayer": {{"layer": 0, "size": 256}}}},
        {{"resizeLayer": {{"layer": 1, "size": 512}}}}, {{"restart": "new"}},
        {{"setTraining": {{"rate": 0.01, "batch": {batch}, "optimiser": "momentum"}}}},
        {{"setSpeed": null}}"#
    )));
    playground.guard_work();
    playground
}

/// Advances by up to this many slices, and says how many were needed.
fn advance(playground: &mut Playground, most: usize) -> usize {
    let time = Cell::new(0.0);
    let clock = || time.replace(time.get() + 1.0);
    (0..most).take_while(|_| playground.advance(&clock, 3.0).is_some()).count()
}

fn begun(mut playground: Playground, command: Command) -> Playground {
    playground.begin(command, None).unwrap();
    assert!(playground.status().target_step.is_some());
    playground
}

#[test]
fn an_epoch_and_a_rewind_in_slices_leave_the_work_that_they_leave_in_one_go() {
    let (mut sliced, mut whole) = (wide(1), wide(1));
    for command in [Command::Epoch, Command::Step(150)] {
        sliced = begun(sliced, command.clone());
        assert!(advance(&mut sliced, usize::MAX) > 10);
        whole.apply(command, None).unwrap();
        assert!(sliced.save() == whole.save());
        assert_eq!((sliced.phase(), sliced.status().target_step), (PhaseName::Learned, None));
    }
    // Training in one go has left no checkpoint on the way.
    whole = begun(whole, Command::Rewind(140));
    advance(&mut whole, usize::MAX);
    sliced.apply(Command::Rewind(140), None).unwrap();
    assert!(sliced.save() == whole.save());
}

#[test]
fn a_cancelled_epoch_stops_at_a_whole_step_and_is_undone_at_once() {
    let mut playground = begun(wide(1), Command::Epoch);
    advance(&mut playground, 10);
    let progress = playground.status().progress.unwrap();
    assert!(progress > 0.0 && progress < 1.0);
    playground.begin(Command::Pause, None).unwrap();
    assert_eq!(advance(&mut playground, 10), 0);

    let mut stepped = wide(1);
    stepped.step(playground.status().step).unwrap();
    assert!(playground.save() == stepped.save());
    playground.begin(Command::Undo, None).unwrap();
    assert!(playground.save() == wide(1).save());
}

#[test]
fn undo_an_edit_or_another_board_stops_an_epoch_and_a_mere_look_does_not() {
    let orders = [
        (Command::Undo, true),
        (Command::SetBias(false), true),
        (Command::Show(Tab::Sketch), true),
        (Command::Query(Some(vec![0.0, 0.0])), false),
    ];
    for (command, stops) in orders {
        let mut playground = begun(wide(1), Command::Epoch);
        advance(&mut playground, 3);
        let step = playground.status().step;
        playground.begin(command, None).unwrap();
        assert!(playground.status().step <= step);
        assert_eq!(playground.status().target_step.is_none(), stops);
    }
}

#[test]
fn clicks_on_the_way_add_up() {
    let (mut sliced, mut whole) = (wide(1), wide(1));
    for command in [Command::Epoch, Command::Learn, Command::Epoch, Command::Step(2)] {
        sliced = begun(sliced, command.clone());
        advance(&mut sliced, 2);
        whole.apply(command, None).unwrap();
        assert_eq!(sliced.status().target_step, Some(whole.status().step));
    }
}

#[test]
fn a_rule_that_needs_long_scoring_stops_play_at_the_end_of_the_epoch() {
    let mut playground = wide(50);
    playground.apply(Command::ResizeLayer { layer: 0, size: 1024 }, None).unwrap();
    let rules = StopRules { error: Some(1e6), ..StopRules::default() };
    playground.apply(Command::SetStop(rules), None).unwrap();
    playground.begin(Command::Play, None).unwrap();
    advance(&mut playground, usize::MAX);
    let progress = playground.trainer().progress;
    assert_eq!((progress.epoch, progress.position), (1, 0));
    assert_eq!(playground.status().halt, Some(Halt::Error));
}

#[test]
fn one_long_step_is_taken_in_slices_to_the_same_bits() {
    let huge = || {
        let mut playground = wide(1_000);
        for layer in [0, 1] {
            playground.apply(Command::ResizeLayer { layer, size: 1024 }, None).unwrap();
        }
        playground
    };
    let (mut sliced, mut whole) = (huge(), huge());
    sliced = begun(sliced, Command::Propagate);
    assert!(advance(&mut sliced, usize::MAX) > 5);
    assert_eq!(sliced.phase(), PhaseName::Propagated);
    sliced = begun(sliced, Command::Step(2));
    advance(&mut sliced, usize::MAX);
    whole.step(2).unwrap();
    assert!(sliced.work() == whole.work());
}
