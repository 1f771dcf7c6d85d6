//! Recognition rates on generated drawings. `-- --nocapture` prints them.

mod boxes;
mod hand;
mod waves;

use super::{Figure, Spot, recognise};
use crate::math::{Purpose, Random};

pub type TestStrokes = Vec<Vec<Spot>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Circle,
    Square,
    Axes,
    Scribble,
}

fn kind_of(drawing: &TestStrokes) -> Kind {
    match recognise(&drawing.iter().map(Vec::as_slice).collect::<Vec<_>>()) {
        Some(Figure::Circle { .. }) => Kind::Circle,
        Some(Figure::Square { .. }) => Kind::Square,
        Some(Figure::Axes(_)) => Kind::Axes,
        None => Kind::Scribble,
    }
}

fn assert_recognised(name: &str, draw: fn(Kind, &mut Random) -> TestStrokes) {
    const DRAWINGS: u32 = 2000;
    let right = [Kind::Circle, Kind::Square, Kind::Axes, Kind::Scribble].map(|kind| {
        let mut read_as = [0; 4];
        for round in 0..DRAWINGS {
            let drawing = draw(kind, &mut Random::new(kind as u32, Purpose::Examples, round));
            read_as[kind_of(&drawing) as usize] += 1;
        }
        println!("{name}: {kind:?} read as [circle, square, axes, ink] {read_as:?}");
        read_as[kind as usize]
    });
    let [circles, squares, axes, scribbles] = right.map(|count| 100 * count / DRAWINGS);
    assert!(100 * right[..3].iter().sum::<u32>() >= 97 * 3 * DRAWINGS, "{right:?}");
    assert!(circles.min(squares).min(axes) >= 95 && scribbles >= 99, "{right:?}");
}

#[test]
fn the_drawings_used_for_tuning_are_recognised() {
    assert_recognised("waves", waves::draw);
}

#[test]
fn drawings_by_another_hand_are_recognised() {
    assert_recognised("hand", hand::draw);
}

#[test]
fn long_or_hurried_rectangles_are_recognised_but_not_triangles() {
    let share = |corners, kind| {
        let drawn = |round| boxes::draw(corners, &mut Random::new(9, Purpose::Examples, round));
        (0..1000).filter(|&round| kind_of(&drawn(round)) == kind).count()
    };
    let (rectangles, triangles) = (share(4, Kind::Square), share(3, Kind::Scribble));
    println!("boxes: of 1000, {rectangles} rectangles read, and {triangles} triangles left as ink");
    assert!(rectangles >= 980 && triangles >= 990, "{rectangles} {triangles}");
}

#[test]
fn the_tails_of_a_running_pen_spoil_neither_a_rectangle_nor_a_circle() {
    let tailed =
        [(-24, 4), (-8, 0), (0, 8), (-3, 40), (-14, 72), (34, 58), (30, 25), (36, -14), (-28, 2)];
    let tailed = tailed.map(|(x, y): (i32, i32)| Spot(x.into(), y.into())).to_vec();
    assert_eq!(kind_of(&vec![tailed]), Kind::Square);
    let coil = (0..=70).map(|at| Spot::polar(36.0 + 0.25 * f64::from(at), f64::from(at) / 10.0));
    assert_eq!(kind_of(&vec![coil.collect()]), Kind::Circle);
}

#[test]
fn a_shape_keeps_its_place_and_size() {
    let ring: Vec<Spot> =
        (0..60).map(|at| Spot(300.0, -40.0) + Spot::polar(50.0, f64::from(at) / 10.0)).collect();
    let Some(Figure::Circle { centre, radius }) = recognise(&[&ring]) else { panic!("no circle") };
    assert!(centre.distance(Spot(300.0, -40.0)) < 0.5 && (radius - 50.0).abs() < 0.5);

    let corner = [Spot(10.0, 0.0), Spot(10.0, 200.0), Spot(310.0, 200.0)];
    let Some(Figure::Axes(frame)) = recognise(&[&corner]) else { panic!("no axes") };
    assert!(frame.min.distance(corner[0]) < 20.0 && frame.max.distance(corner[2]) < 20.0);
}

#[test]
fn dots_lines_and_nothing_are_ink() {
    let (here, there) = (Spot(1.0, 1.0), Spot(90.0, 1.0));
    for drawing in [
        vec![],
        vec![vec![]],
        vec![vec![here]],
        vec![vec![here; 9]],
        vec![vec![here], vec![there]],
        vec![vec![here, there]],
        vec![vec![here, there, here]],
    ] {
        assert_eq!(kind_of(&drawing), Kind::Scribble, "{drawing:?}");
    }
}
