//! The generator that the thresholds were tuned on: ideal figures, bent by sine waves.

use super::{Kind, Random, Spot, TestStrokes};
use crate::boards::sketch::geometry::resampled;
use std::f64::consts::{PI, TAU};

pub fn draw(kind: Kind, random: &mut Random) -> TestStrokes {
    let (figure, most_tilt) = match kind {
        Kind::Circle => (circle(random), PI),
        Kind::Square => (square(random), PI),
        Kind::Axes => (axes(random), 0.26),
        Kind::Scribble => (scribble(random), 0.3),
    };
    let tilt = random.between(-most_tilt, most_tilt);
    let size = libm::exp(random.between(libm::log(14.0), libm::log(300.0)));
    let place = Spot(random.between(-900.0, 900.0), random.between(-900.0, 900.0));
    let mut strokes = TestStrokes::new();
    for stroke in figure {
        let mut stroke = wobbled(&resampled(&stroke, random.between(0.03, 0.15)), random);
        for spot in &mut stroke {
            let Spot(x, y) = place + spot.turned(tilt) * size;
            *spot = Spot(x.round(), y.round());
        }
        if random.below(2) == 0 {
            stroke.reverse();
        }
        strokes.push(stroke);
    }
    random.shuffle(&mut strokes);
    strokes
}

fn wobbled(stroke: &[Spot], random: &mut Random) -> Vec<Spot> {
    let waves = [(1.2, 0.08), (2.5, 0.045), (5.0, 0.025), (11.0, 0.012)].map(|(pace, height)| {
        let swing = Spot::polar(random.between(0.0, height), random.between(0.0, TAU));
        (pace * random.between(0.7, 1.3), random.between(0.0, TAU), swing)
    });
    let (mut travelled, mut previous) = (0.0, stroke[0]);
    let bent = stroke.iter().map(|&spot| {
        travelled += spot.distance(previous);
        previous = spot;
        let sway = |spot, &(pace, phase, swing): &(f64, f64, Spot)| {
            spot + swing * libm::sin(pace * travelled + phase)
        };
        waves.iter().fold(spot, sway) + Spot(random.normal(), random.normal()) * 0.005
    });
    bent.collect()
}

fn traced(path: impl FnMut(f64) -> Spot) -> Vec<Spot> {
    (0..=200).map(|at| f64::from(at) / 200.0).map(path).collect()
}

fn cut(stroke: Vec<Spot>, pieces: usize) -> TestStrokes {
    stroke.chunks(stroke.len().div_ceil(pieces)).map(<[Spot]>::to_vec).collect()
}

fn circle(random: &mut Random) -> TestStrokes {
    let (start, turns) = (random.between(0.0, TAU), random.between(0.85, 1.25));
    let (width, drift) = (random.between(1.0, 1.5), random.between(-0.2, 0.2));
    let ring = traced(|t| {
        let Spot(x, y) = Spot::polar(1.0 + drift * (t - 0.5), start + t * turns * TAU);
        Spot(x * width, y)
    });
    cut(ring, [1, 1, 2, 3][random.below(4)])
}

fn square(random: &mut Random) -> TestStrokes {
    let (width, lean) = (random.between(1.0, 1.5), random.between(-0.15, 0.15));
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
        Spot(x * width + y * lean, y) + Spot(random.normal(), random.normal()) * 0.09
    });
    let on_side = |place: f64| {
        let (side, share) = (place.rem_euclid(4.0) as usize, place.rem_euclid(1.0));
        corners[side % 4] * (1.0 - share) + corners[(side + 1) % 4] * share
    };
    if random.below(3) == 0 {
        let side = |index: usize| {
            let (start, along) = (corners[index], corners[(index + 1) % 4] - corners[index]);
            [random.between(-0.12, 0.1), random.between(0.9, 1.12)]
                .map(|t| start + along * t)
                .into()
        };
        return (0..4).map(side).collect();
    }
    let start = [0.0, random.between(0.0, 1.0)][random.below(2)];
    let (sides, blunt) = (random.between(3.55, 4.4), random.between(0.0, 0.2));
    let outline = traced(|t| {
        let near = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|by| on_side(start + t * sides + by * blunt));
        near.into_iter().fold(Spot::default(), |sum, spot| sum + spot * 0.2)
    });
    cut(outline, 1 + random.below(2))
}

fn axes(random: &mut Random) -> TestStrokes {
    let (width, lean) = (random.between(1.3, 4.0), random.between(-0.25, 0.25));
    let (top, right) = (Spot(lean, -2.0), Spot(width, 0.0));
    let mut strokes = match random.below(4) {
        0 => vec![vec![top, Spot(0.0, 0.0), right]],
        1 => [top, right].map(|end| vec![end * -random.between(0.2, 1.0), end]).into(),
        _ => [top, right].map(|end| vec![end * random.between(-0.2, 0.08), end]).into(),
    };
    if random.below(3) == 0 {
        for tip in [top, right] {
            let back = Spot::polar(random.between(0.12, 0.28), tip.angle() + PI);
            strokes.push(vec![tip + back.turned(0.6), tip, tip + back.turned(-0.6)]);
        }
    }
    strokes
}

fn scribble(random: &mut Random) -> TestStrokes {
    let (count, size) = (random.between(2.0, 6.0), random.between(0.4, 1.2));
    let polygon = |corners: &[(f64, f64)]| corners.iter().map(|&(x, y)| Spot(x, y)).collect();
    let mut anywhere = || Spot(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
    let tangle: Vec<Spot> = (0..4 + count as usize).map(|_| anywhere()).collect();
    vec![match random.below(11) {
        0 => tangle,
        1 => traced(|t| Spot(3.0 * t, size * libm::sin(t * count * TAU))),
        2 => traced(|t| Spot::polar(0.1 + t, t * count * TAU)),
        3 => traced(|t| Spot(3.0 * t, 0.0) + Spot::polar(size, t * count * TAU)),
        4 => traced(|t| Spot(size * libm::sin(2.0 * t * TAU), libm::sin(t * TAU))),
        5 => traced(|t| Spot::polar(1.0, t * TAU * (0.15 + count / 12.0))),
        6 => polygon(&[(-1.0, 1.0), (size - 0.8, -1.0), (1.0, 1.0), (-1.0, 1.0)]),
        7 => polygon(&[(-size, -1.0), (0.0, 1.0), (size, -1.0)]),
        8 => polygon(&[(-size, -1.0), (size, -1.0), (-size, 1.0), (size, 1.0)]),
        9 => polygon(&[(-1.0, -size), (-1.0, 1.0), (1.0, 1.0), (1.0, -size)]),
        _ => (0..6).map(|point| Spot::polar(1.0, f64::from(point) * 0.4 * TAU)).collect(),
    }]
}
