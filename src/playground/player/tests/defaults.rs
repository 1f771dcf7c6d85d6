//! With nothing touched, Play learns every ready problem.

use super::run;
use crate::boards::images::{ImageSet, ImagesEdit};
use crate::boards::plane::{PlaneEdit, Ready};
use crate::boards::rows::{RowsEdit, TruthTable};
use crate::boards::sketch::ReadySketch;
use crate::boards::sketch::SketchEdit;
use crate::boards::{BoardEdit, BoardKind};
use crate::data::Part;
use crate::math::{Purpose, Random};
use crate::playground::tests::after;
use crate::playground::{Command, Playground, Restart};

fn ready_problems() -> Vec<(BoardKind, BoardEdit)> {
    use BoardKind::{Images, Plane, Rows, Sketch};
    let plane = {
        use Ready::*;
        [Blobs, Quadrants, Circle, Rings, Spirals, Moons, Xor, Iris, And, Or, Line, Wave, Hills]
            .map(|ready| (Plane, BoardEdit::Plane(PlaneEdit::Ready(ready))))
    };
    let images = {
        use ImageSet::*;
        [OneImage, Sixteen, Bars, ThreeDigits, Handwritten]
            .map(|set| (Images, BoardEdit::Images(ImagesEdit::Ready(set))))
    };
    let tables = {
        use TruthTable::*;
        [And, Or, Xor, Swap, HalfAdder, Majority, Parity, Adder]
            .map(|table| (Rows, BoardEdit::Rows(RowsEdit::Ready(table))))
    };
    let sketches = {
        use ReadySketch::*;
        [Step, Bump, Curve, Tower].map(|ready| (Sketch, BoardEdit::Sketch(SketchEdit::Load(ready))))
    };
    [&plane[..], &images, &tables, &sketches].concat()
}

/// Every answer of a small set, nearly all of a large one, or nine tenths of the targets' variance.
fn is_learnt(playground: &Playground) -> bool {
    let data = playground.data();
    let part_is_learnt = |(part, least): (Part, f64)| {
        let Some(score) = playground.scores()[part as usize] else { return true };
        let count = score.count as f64;
        match score.correct {
            Some(correct) if data.len() <= 16 => correct == score.count,
            Some(correct) => correct as f64 >= least * count,
            None => {
                let rows = data.parts.rows(part).iter();
                let targets = rows.map(|&row| data.raw_targets.row(row as usize)[0]);
                let mean = targets.clone().sum::<f64>() / count;
                let variance = targets.map(|target| (target - mean).powi(2)).sum::<f64>() / count;
                2.0 * f64::from(score.error) <= 0.1 * variance
            }
        }
    };
    [(Part::Train, 0.95), (Part::Test, 0.9)].into_iter().all(part_is_learnt)
}

/// Plays ten seconds' worth of steps at most, without ever being told that it is stuck.
pub fn learns(playground: &mut Playground) -> bool {
    let tenth_of_a_second = playground.choices().speed.unwrap() as u64 / 10;
    (0..100).any(|_| {
        playground.step(tenth_of_a_second).unwrap();
        assert_eq!(playground.stall(), None, "at step {}", playground.status().step);
        is_learnt(playground)
    })
}

fn visit(playground: &mut Playground, (kind, ready): &(BoardKind, BoardEdit)) {
    let arrive = if *kind == BoardKind::Rows && playground.board().kind() != *kind {
        Command::NewBoard(*kind)
    } else {
        Command::Show(kind.tab())
    };
    run(playground, [arrive, Command::Board(ready.clone())]);
    playground.watch();
    println!("{ready:?}");
}

#[test]
fn each_ready_problem_is_learnt_from_its_first_weights_and_from_new_ones() {
    for problem in ready_problems() {
        let mut playground = after([]);
        visit(&mut playground, &problem);
        for start in 0..if playground.data().len() > 1_000 { 1 } else { 10 } {
            assert!(learns(&mut playground), "start {start}");
            run(&mut playground, [Command::Restart(Restart::New)]);
        }
    }
}

#[test]
fn the_order_of_visiting_does_not_matter() {
    let (mut playground, mut problems) = (after([]), ready_problems());
    for round in 0..3 {
        Random::new(round, Purpose::Order, 0).shuffle(&mut problems);
        for problem in &problems {
            visit(&mut playground, problem);
            assert!(learns(&mut playground));
        }
    }
}
