use super::{run, set_rate};
use crate::boards::plane::{PlaneEdit, Ready};
use crate::document::StopRules;
use crate::playground::tests::{after, plane};
use crate::playground::{Command, Halt, Playground};

fn error(playground: &Playground) -> f32 {
    playground.scores()[0].unwrap().error
}

/// The curve learnt for 9,000 steps and then blown up, with the error that it had reached.
fn blown_up() -> (Playground, f32) {
    let mut playground = after([plane(PlaneEdit::Ready(Ready::Wave)), Command::Step(9_000)]);
    let learnt = error(&playground);
    set_rate(&mut playground, 5.0);
    assert!(playground.step(1_000).unwrap_err().is_divergence());
    (playground, learnt)
}

#[test]
fn the_curve_shows_a_rise_that_is_shorter_than_its_spacing() {
    let (mut playground, learnt) = blown_up();
    assert!(playground.status().step < 9_090);
    let curve = playground.curve_so_far();
    let errors = curve.points().iter().filter_map(|point| point.errors[0]);
    assert!(curve.is_valid() && errors.fold(0.0, f32::max) > 1e6 * learnt);
    assert!(playground.step(1).is_err());
    assert_eq!(playground.curve_so_far(), curve);
}

#[test]
fn a_lower_rate_goes_back_to_the_last_good_weights_and_keeps_the_drawing() {
    let (mut playground, learnt) = blown_up();
    let Some(Halt::Diverged { lower_rate }) = playground.status().halt else { panic!("no halt") };
    run(&mut playground, [plane(PlaneEdit::Place { at: [0.0, 0.0], value: 0.0 })]);
    let blown = playground.save();
    for rate in [lower_rate, 0.01] {
        set_rate(&mut playground, rate);
        assert!(error(&playground) <= learnt && playground.data().len() == 211);
        let curve = playground.curve_so_far();
        assert!(curve.points().iter().all(|point| point.errors[0].unwrap() < 10.0));
        playground.step(5_000).unwrap();
        assert!(error(&playground) < 0.02);
        run(&mut playground, [Command::Undo, Command::Undo]);
        assert_eq!(playground.save(), blown);
    }
}

#[test]
fn a_lower_rate_after_a_reload_falls_back_on_the_starting_weights() {
    let mut playground = Playground::load(&blown_up().0.save()).unwrap();
    set_rate(&mut playground, 0.03);
    playground.step(15_000).unwrap();
    assert!(error(&playground) < 0.01);
}

#[test]
fn a_lower_rate_leaves_sound_weights_alone() {
    let mut playground = after([Command::Step(500)]);
    let before = playground.network().clone();
    set_rate(&mut playground, 0.001);
    assert_eq!(playground.network(), &before);
}

#[test]
fn play_pauses_even_when_the_epoch_to_pause_at_has_passed() {
    let rules = StopRules { epochs: Some(3), ..StopRules::default() };
    let mut playground = after([Command::SetStop(rules), Command::SetSpeed(None)]);
    for epoch in [3, 4, 5] {
        run(&mut playground, [Command::Play]);
        playground.advance(&|| 0.0, 1.0);
        let status = playground.status();
        assert_eq!((status.epoch, status.halt), (epoch, Some(Halt::Epochs)));
    }
}
