use super::*;
use crate::boards::plane::{PlaneEdit, Ready, Sampling};
use crate::data::Shares;
use crate::playground::tests::{after, plane};
use std::cell::Cell;

fn finish(starts: &mut Starts, tick: f64) {
    let time = Cell::new(0.0);
    while starts.progress() < 1.0 {
        starts.advance(&|| time.replace(time.get() + tick), 8.0);
    }
}

fn finished(playground: &Playground) -> Starts {
    let mut starts = playground.starts(1, 3, 0..COUNT).unwrap();
    finish(&mut starts, 0.1);
    starts
}

fn sampled(count: usize, validation: f64) -> Playground {
    let shares = Shares { validation, test: 0.3 };
    after([plane(PlaneEdit::Sampling(Sampling {
        shares,
        noise: 0.5,
        count,
        ..Sampling::default()
    }))])
}

#[test]
fn an_adopted_start_is_that_seed_trained_by_hand() {
    let mut playground = after([Command::Step(9)]);
    let before = playground.save();
    playground.starts = Some(finished(&playground));
    playground.apply(Command::AdoptStart(4), None).unwrap();
    let mut by_hand = after([Command::Restart(Restart::Seed(6)), Command::Step(3 * 168)]);
    assert_eq!(playground.work().run, by_hand.work().run);
    let adopted = playground.save();

    let point = playground.curve_so_far().points()[5];
    by_hand.apply(Command::Rewind(point.step), None).unwrap();
    playground.apply(Command::Rewind(point.step), None).unwrap();
    assert_eq!((&playground.work().run, point), (&by_hand.work().run, by_hand.curve_point()));

    (0..2).for_each(|_| playground.apply(Command::Undo, None).unwrap());
    assert_eq!(playground.save(), before);
    playground.adopt_saved_start(&playground.saved_start(4).unwrap()).unwrap();
    assert_eq!(playground.save(), adopted);
}

#[test]
fn workers_that_share_the_starts_end_as_one_alone_does() {
    let playground = after([plane(PlaneEdit::Ready(Ready::Xor))]);
    let mut alone = playground.starts(10, 640, 0..COUNT).unwrap();
    finish(&mut alone, 0.1);
    let helper = Playground::load(&playground.starts_document()).unwrap();
    let mut shares: Vec<_> =
        (0..COUNT).map(|at| helper.starts(10, 640, at..at + 1).unwrap()).collect();
    shares.iter_mut().for_each(|share| finish(share, 3.0));
    assert!(shares.iter().any(|share| share.epochs() < alone.epochs()));
    while shares.iter().any(|share| share.epochs() != shares[0].epochs()) {
        let longest = shares.iter().map(Starts::epochs).max().unwrap();
        for share in &mut shares {
            share.follow(longest);
            finish(share, 3.0);
        }
    }
    for (share, start) in shares.iter().zip(alone.all()) {
        let shared = &share.all()[0];
        assert_eq!((shared.result(), shared.score()), (start.result(), start.score()));
    }
}

#[test]
fn only_long_work_is_shared_out() {
    let playground = after([]);
    assert_eq!(playground.starts_workers(8, 1), 1);
    let workers = |cores| playground.starts_workers(cores, 10_000);
    assert_eq!([0, 1, 2, 4, 8, 12].map(workers), [1, 1, 2, 4, 7, 10]);
}

#[test]
fn a_start_never_brings_back_older_examples() {
    let mut playground = after([]);
    playground.starts = Some(finished(&playground));
    let saved = playground.saved_start(0).unwrap();
    let sampling = Sampling { count: 40, ..Sampling::default() };
    playground.apply(plane(PlaneEdit::Sampling(sampling)), None).unwrap();
    let before = playground.save();
    assert!(playground.apply(Command::AdoptStart(0), None).is_err());
    assert!(playground.adopt_saved_start(&saved).is_err());
    assert_eq!(playground.save(), before);
}

#[test]
fn the_best_is_picked_on_every_validation_or_else_training_example() {
    for (validation, part) in [(0.0, Part::Train), (0.3, Part::Validation)] {
        let starts = finished(&sampled(1_500, validation));
        let whole = |start: &Start| start.run.scores()[part as usize].unwrap();
        assert!(starts.all().iter().all(|start| start.score() == Some(whole(start))));
        let lowest = starts.all().iter().map(|start| whole(start).error).fold(f32::MAX, f32::min);
        let best = whole(&starts.all()[starts.best().unwrap()]);
        assert!(best.error == lowest && best.count > SAMPLE);
    }
}
