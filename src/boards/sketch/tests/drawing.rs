use crate::boards::sketch::{Paper, Pen, ReadySketch, SketchError, SketchLimit, Spot, Wiring};
use crate::models::network::Activation;

pub const PEN: Pen = Pen { pixel: 1.0, value: 1.0, spans: &[] };

pub fn circle(x: f64, y: f64, radius: f64) -> Vec<Spot> {
    (0..31).map(|step| Spot(x, y) + Spot::polar(radius, f64::from(step) / 5.0)).collect()
}

pub fn line(corners: &[(i32, i32)]) -> Vec<Spot> {
    corners.iter().map(|&(x, y)| Spot(x.into(), y.into())).collect()
}

/// With a rest after each stroke.
pub fn slowly(strokes: &[Vec<Spot>]) -> Paper {
    let mut paper = Paper::default();
    for stroke in strokes.chunks(1) {
        paper.draw(stroke, &PEN).unwrap();
    }
    paper
}

pub fn counts(paper: &Paper) -> [usize; 4] {
    [paper.neurons.len(), paper.links.len(), paper.graphs.len(), paper.ink.len()]
}

#[test]
fn a_whole_sketch_reads_the_same_with_or_without_rests() {
    let strokes = [
        circle(0.0, 0.0, 30.0),
        line(&[(170, -30), (230, -30), (230, 30), (170, 30), (170, -25)]),
        line(&[(400, -100), (400, 100)]),
        line(&[(395, 100), (700, 100)]),
        line(&[(35, 0), (165, 0)]),
        line(&[(200, 0), (420, 0)]),
        line(&[(405, 80), (550, -60), (690, 80)]),
        line(&[(0, 200), (20, 230), (40, 200), (60, 230), (80, 200)]),
    ];
    let mut at_once = Paper::default();
    at_once.draw(&strokes, &PEN).unwrap();
    for paper in [at_once, slowly(&strokes)] {
        paper.check().unwrap();
        assert_eq!(counts(&paper), [2, 1, 1, 1]);
        assert_eq!(paper.names(), ["x", "y"]);
        assert_eq!(paper.neurons[1].activation, Activation::Step);
        assert!(Wiring::new(&paper).unwrap().dataset().len() > 45);
    }
}

#[test]
fn a_square_drawn_side_by_side_in_any_order_is_a_step_neuron() {
    for size in [60, 240] {
        let corners = [(0, 0), (0, size), (size, size), (size, 0), (0, 0)];
        for order in [[0, 1, 2, 3], [0, 1, 3, 2], [3, 2, 0, 1], [0, 2, 1, 3], [3, 0, 1, 2]] {
            let paper = slowly(&order.map(|side| line(&corners[side..side + 2])));
            assert_eq!(counts(&paper), [1, 0, 0, 0], "{size} {order:?}");
        }
    }
}

#[test]
fn the_o_of_a_word_stays_ink() {
    let mut paper = Paper::default();
    let n = line(&[(0, 15), (0, -15), (20, 15), (20, -15)]);
    paper.draw(&[n, circle(42.0, 0.0, 14.0)], &PEN).unwrap();
    assert_eq!(counts(&paper), [0, 0, 0, 2]);
}

#[test]
fn a_word_leaves_the_circles_drawn_with_it_alone() {
    let mut paper = Paper::default();
    let n = line(&[(0, 15), (0, -15), (20, 15), (20, -15)]);
    let word = [n, circle(42.0, 0.0, 14.0), circle(76.0, 0.0, 14.0)];
    paper.draw(&[&word[..], &[circle(300.0, 0.0, 14.0)]].concat(), &PEN).unwrap();
    assert_eq!(counts(&paper), [1, 0, 0, 3]);
}

#[test]
fn the_palette_fills_columns() {
    let mut paper = Paper::default();
    for _ in 0..20 {
        paper.place_neuron(Spot(80.0, 200.0), Activation::Sigmoid);
    }
    let [x, h1, h2, y] = [0, 1, 2, 3].map(|at| paper.neurons[at].centre);
    assert!(x.0 < h1.0 && h1.0 == h2.0 && h2.0 < y.0);
    for (at, neuron) in paper.neurons.iter().enumerate() {
        assert!(paper.neurons[..at].iter().all(|other| !other.bounds().overlaps(neuron.bounds())));
    }
}

#[test]
fn a_loop_is_refused_with_its_path() {
    let mut paper = ReadySketch::Bump.paper();
    let [x, _, _, y] = [0, 1, 2, 3].map(|index| paper.neurons[index].id);
    let path = |names: &[&str]| {
        Err(SketchError::SketchLoop { path: names.iter().map(|&name| name.into()).collect() })
    };
    assert_eq!(paper.connect(y, x), path(&["y", "x", "h₁", "y"]));
    let round_trip = line(&[(0, -10), (-40, -120), (40, -120), (5, -10)]);
    assert_eq!(paper.draw(&[round_trip], &PEN), path(&["x", "x"]));
    assert_eq!(paper, ReadySketch::Bump.paper());
}

#[test]
fn a_link_bends_round_the_neuron_it_skips() {
    let mut strokes = [0.0, 200.0, 400.0].map(|x| circle(x, 0.0, 30.0)).to_vec();
    strokes.extend([line(&[(0, 0), (200, 0)]), line(&[(0, 0), (400, 0)])]);
    let routes = slowly(&strokes).routes();
    assert_eq!(routes[0].bend, 0.0);
    assert!(routes[1].path().iter().all(|spot| spot.distance(Spot(200.0, 0.0)) > 40.0));
}

#[test]
fn a_copy_computes_like_its_original_but_feeds_on_differently() {
    let mut paper = ReadySketch::Bump.paper();
    paper.duplicate(&[paper.neurons[2].id]);
    paper.check().unwrap();
    assert_eq!(paper.names(), ["x", "h₁", "h₂", "y", "h₃"]);
    assert_eq!((paper.neurons[4].bias, paper.links[4].weight), (-5.0, 2.0));
    assert_ne!(paper.links[5].weight, paper.links[3].weight);
    assert!(!paper.neurons[4].bounds().overlaps(paper.neurons[2].bounds()));
}

#[test]
fn the_eraser_takes_what_it_touches_and_leaves_the_graph() {
    let mut paper = ReadySketch::Step.paper();
    let frame = paper.graphs[0].frame;
    paper
        .erase(
            &[
                vec![Spot(115.0, 0.0)],
                vec![
                    frame.min,
                    frame.max,
                    frame.max - Spot(0.0, 29.0),
                    Spot(frame.min.0, frame.max.1 - 29.0),
                ],
            ],
            &PEN,
        )
        .unwrap();
    assert_eq!(counts(&paper), [2, 0, 1, 0]);
    assert!(paper.graphs[0].runs.iter().flatten().all(|target| target.1 == 1.0));
}

#[test]
fn damaged_papers_are_refused() {
    let damages: [fn(&mut Paper); 8] = [
        |paper| paper.links[0].from = 99,
        |paper| paper.links[0].from = paper.neurons[3].id,
        |paper| paper.links[1].to = paper.links[0].to,
        |paper| paper.graphs[0].id = 1,
        |paper| paper.graphs[0].plots = Some(99),
        |paper| paper.graphs[0].runs[0][0].1 = f64::NAN,
        |paper| paper.neurons[0].centre.0 = 1e300,
        |paper| paper.neurons[1].activation = Activation::Softmax,
    ];
    for (index, damage) in damages.into_iter().enumerate() {
        let mut paper = ReadySketch::Bump.paper();
        paper.check().unwrap();
        damage(&mut paper);
        assert!(paper.check().is_err(), "damage {index}");
    }
    let too_long = vec![vec![Spot::default(); SketchLimit::InkPoints.most() + 1]];
    assert!(Paper::default().draw(&too_long, &PEN).is_err());
}
