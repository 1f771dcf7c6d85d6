//! The same network comes out, however and in whatever order its strokes are made.

use super::drawing::{PEN, circle, counts, line, slowly};
use crate::boards::sketch::{Paper, Spot};
use crate::math::{Purpose, Random};

type Strokes = Vec<Vec<Spot>>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Line,
    OneStroke,
    /// In one stroke that starts with the head.
    HeadFirst,
    HeadApart,
    BarbsApart,
}

const ARROWS: [Style; 4] =
    [Style::OneStroke, Style::HeadFirst, Style::HeadApart, Style::BarbsApart];

/// `gaps` are from each centre. A head drawn apart has its shaft drawn backwards if `back`.
fn link(from: Spot, to: Spot, gaps: [f64; 2], style: Style, back: bool) -> Strokes {
    let way = (to - from) * (1.0 / from.distance(to));
    let (tail, tip) = (from + way * gaps[0], to - way * gaps[1]);
    let middle = (tail + tip) * 0.5 + Spot(way.1, -way.0) * 4.0;
    let [left, right] = [0.55, -0.6].map(|turn| tip - way.turned(turn) * 18.0);
    let shaft = if back { vec![tip, middle, tail] } else { vec![tail, middle, tip] };
    let near = tip + Spot(2.0, -1.0);
    match style {
        Style::Line => vec![shaft],
        Style::OneStroke => vec![vec![tail, middle, tip, left, near, right]],
        Style::HeadFirst => vec![vec![left, near, right, tip, middle, tail]],
        Style::HeadApart => vec![shaft, vec![left, near, right]],
        Style::BarbsApart => vec![shaft, vec![left, near], vec![tip, right]],
    }
}

/// Each link, as the places in `centres` of its ends.
fn wiring(paper: &Paper, centres: &[Spot]) -> Vec<(usize, usize)> {
    let place = |id| {
        let centre = paper.neuron(id).unwrap().centre;
        centres.iter().position(|at| at.distance(centre) < 5.0).unwrap()
    };
    let mut links: Vec<_> = paper.links.iter().map(|l| (place(l.from), place(l.to))).collect();
    links.sort_unstable();
    links
}

fn in_batches(strokes: &[Vec<Spot>], size: usize) -> Paper {
    let mut paper = Paper::default();
    for batch in strokes.chunks(size) {
        paper.draw(batch, &PEN).unwrap();
    }
    paper.check().unwrap();
    paper
}

fn permutations(strokes: &[Vec<Spot>]) -> Vec<Strokes> {
    let Some((first, rest)) = strokes.split_first() else { return vec![Vec::new()] };
    let inserted = |order: Strokes| {
        (0..=order.len()).map(move |at| [&order[..at], &[first.clone()][..], &order[at..]].concat())
    };
    permutations(rest).into_iter().flat_map(inserted).collect()
}

#[test]
fn two_circles_and_an_arrow_are_a_link_in_every_order() {
    // Right to left, which only the head can tell.
    let centres = [Spot(260.0, 30.0), Spot(0.0, 0.0)];
    for radius in [18.0, 34.0] {
        // Short by 18 and by 30, on the rim, at the centre, and right through.
        for gap in [radius + 18.0, radius + 30.0, radius, 0.0, -radius - 15.0] {
            for (style, back) in ARROWS.into_iter().zip([false, false, true, true]) {
                let mut strokes = link(centres[0], centres[1], [gap; 2], style, back);
                strokes.extend(centres.map(|Spot(x, y)| circle(x, y, radius)));
                for (order, size) in permutations(&strokes).iter().flat_map(|o| [(o, 1), (o, 9)]) {
                    let paper = in_batches(order, size);
                    let case = format!("{style:?}, radius {radius}, gap {gap}, by {size}");
                    assert_eq!(counts(&paper), [2, 1, 0, 0], "{case}");
                    assert_eq!(wiring(&paper, &centres), [(0, 1)], "{case}");
                }
            }
        }
    }
}

#[test]
fn shuffled_networks_of_lines_and_arrows_come_out_as_meant() {
    let spots = |all: &[(i32, i32)]| line(all);
    let diamond =
        (spots(&[(0, 0), (190, -110), (190, 110), (380, 0)]), vec![(0, 1), (0, 2), (1, 3), (2, 3)]);
    let crossed = (
        spots(&[(0, -80), (0, 80), (220, -80), (220, 80), (440, 0)]),
        vec![(0, 2), (0, 3), (1, 2), (1, 3), (2, 4), (3, 4)],
    );
    let mut untidy = 0;
    for round in 0..600 {
        let (centres, links) = [&diamond, &crossed][round as usize % 2];
        let random = &mut Random::new(1, Purpose::Examples, round);
        let radius = random.between(20.0, 36.0);
        let mut strokes: Strokes = centres.iter().map(|at| circle(at.0, at.1, radius)).collect();
        for (index, &(from, to)) in links.iter().enumerate() {
            let style = ARROWS.get(random.below(7)).copied().unwrap_or(Style::Line);
            let gaps = [(); 2].map(|()| radius + random.between(-15.0, 22.0));
            // With every line drawn leftwards, the network would run that way.
            let back = index > 0 && random.below(2) == 0;
            strokes.extend(link(centres[from], centres[to], gaps, style, back));
        }
        // The hand shakes, and no stroke lands quite where it was aimed.
        for stroke in &mut strokes {
            let mut shake =
                |size: f64| Spot(random.between(-size, size), random.between(-size, size));
            let miss = shake(2.0);
            stroke.iter_mut().for_each(|spot| *spot = *spot + miss + shake(1.0));
        }
        random.shuffle(&mut strokes);
        let by = [1, 3, 99][random.below(3)];
        let paper = in_batches(&strokes, by);
        assert_eq!(counts(&paper)[..3], [centres.len(), links.len(), 0], "round {round}");
        assert_eq!(wiring(&paper, centres), *links, "round {round}");
        untidy += usize::from(!paper.ink.is_empty());
    }
    println!("orders: of 600 networks, {untidy} kept a stroke as ink");
    assert!(untidy <= 3);
}

#[test]
fn lines_that_all_go_left_or_down_keep_their_way() {
    for centres in
        [line(&[(400, 0), (200, -70), (200, 70)]), line(&[(0, 0), (-110, 160), (110, 160)])]
    {
        let mut strokes: Strokes = centres.iter().map(|at| circle(at.0, at.1, 30.0)).collect();
        strokes.extend([1, 2].map(|to| vec![centres[0], centres[to]]));
        assert_eq!(wiring(&slowly(&strokes), &centres), [(0, 1), (0, 2)]);
    }
}

#[test]
fn an_arrow_plots_a_neuron_in_every_order_and_leaves_no_target() {
    let mut strokes = link(Spot(0.0, 0.0), Spot(230.0, 0.0), [40.0, 0.0], Style::HeadApart, false);
    strokes.extend([circle(0.0, 0.0, 30.0), line(&[(180, -100), (180, 100), (480, 100)])]);
    for (order, size) in permutations(&strokes).iter().flat_map(|order| [(order, 1), (order, 9)]) {
        let paper = in_batches(order, size);
        assert_eq!(counts(&paper), [1, 0, 1, 0]);
        assert_eq!(
            (paper.graphs[0].plots, paper.graphs[0].runs.len()),
            (Some(paper.neurons[0].id), 0)
        );
    }
}

#[test]
fn two_links_at_a_right_angle_are_not_left_as_axes() {
    let centres = line(&[(0, -250), (0, 0), (300, 0)]);
    let mut strokes = vec![line(&[(0, -225), (0, -10)]), line(&[(10, 0), (275, 0)])];
    strokes.extend(centres.iter().map(|at| circle(at.0, at.1, 30.0)));
    assert_eq!(counts(&slowly(&strokes)), [3, 2, 0, 0]);
}

#[test]
fn a_missed_or_refused_line_spoils_nothing_drawn_with_it() {
    let mut strokes =
        vec![circle(0.0, 0.0, 20.0), circle(200.0, 0.0, 20.0), line(&[(25, 5), (90, 70)])];
    assert_eq!(counts(&in_batches(&strokes, 9)), [2, 0, 0, 1]);
    strokes.extend([
        line(&[(0, 0), (200, 0)]),
        line(&[(0, 0), (200, 0)]),
        line(&[(200, 0), (0, 0)]),
    ]);
    assert_eq!(counts(&in_batches(&strokes, 9)), [2, 1, 0, 2]);
}

#[test]
fn a_drawn_line_waits_through_a_reload_and_a_written_one_stays_ink() {
    let mut paper = slowly(&[line(&[(30, 0), (170, 0)])]);
    paper.write(&[line(&[(30, 200), (170, 200)])], &PEN).unwrap();
    let mut paper: Paper = serde_json::from_str(&serde_json::to_string(&paper).unwrap()).unwrap();
    let corners = line(&[(0, 0), (200, 0), (0, 200), (200, 200)]);
    paper
        .draw(&corners.iter().map(|at| circle(at.0, at.1, 30.0)).collect::<Strokes>(), &PEN)
        .unwrap();
    assert_eq!((wiring(&paper, &corners), paper.ink.len()), (vec![(0, 1)], 1));
}
