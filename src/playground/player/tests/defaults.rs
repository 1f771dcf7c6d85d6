//! With nothing touched, Play learns every ready problem.

use crate::boards::images::{ImageSet, ImagesEdit};
use crate::boards::plane::{PlaneEdit, Ready};
use crate::boards::rows::{RowsEdit, TruthTable};
use crate::boards::sketch::SketchEdit;
use crate::boards::{BoardEdit, BoardKind};
use crate::data::Part;
use crate::playground::tests::after;
use crate::playground::{Command, Playground, Restart};
use crate::sketch::ReadySketch;

fn ready_problems() -> Vec<(BoardKind, BoardEdit)> {
    use BoardKind::{Images, Plane, Rows, Sketch};
    let plane = {
        use Ready::*;
        [Blobs, Quadrants, Circle, Rings, Spirals, Moons, Xor, Iris, And, Or, Line, Wave, Hills]
            .map(|ready| (Plane, BoardEdit::Plane(PlaneEdit::Ready(ready))))
    };
    let images = {
        use ImageSet::*;
        [OneImage, Sixteen, ThreeDigits, Handwritten]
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

/// Looks after each of ten seconds' worth of steps.
fn learns(playground: &mut Playground) -> bool {
    let steps_a_second = playground.choices().speed.unwrap() as u64;
    (0..10).any(|_| {
        playground.step(steps_a_second).unwrap();
        is_learnt(playground)
    })
}

#[test]
fn each_ready_problem_is_learnt_from_its_first_weights_and_from_new_ones() {
    for (kind, ready) in ready_problems() {
        let mut playground = after([Command::NewBoard(kind), Command::Board(ready.clone())]);
        let starts = if playground.data().len() > 1_000 { 1 } else { 10 };
        for start in 0..starts {
            assert!(learns(&mut playground), "{ready:?}, start {start}");
            playground.apply(Command::Restart(Restart::New), None).unwrap();
        }
    }
}
