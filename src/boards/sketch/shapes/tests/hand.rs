//! A generator that no threshold was tuned on. It shares nothing with `waves`: a simulated hand
//! makes overlapping, badly aimed movements with lognormal speed, and is sampled by the clock.

use super::{Kind, Random, Spot, TestStrokes};
use std::f64::consts::{FRAC_PI_2, PI, TAU};

/// One movement: an arc that sets off along `heading` and turns by `bend`.
#[derive(Clone, Copy)]
struct Reach {
    length: f64,
    heading: f64,
    bend: f64,
}

fn straight(length: f64, heading: f64) -> Reach {
    Reach { length, heading, bend: 0.0 }
}

struct Hand<'a> {
    random: &'a mut Random,
    /// From 0, careful, to 1, hurried.
    haste: f64,
    strokes: TestStrokes,
}

impl Hand<'_> {
    fn stroke(&mut self, aim: Spot, plan: &[Reach]) {
        let (random, error) = (&mut *self.random, 0.4 + 0.6 * self.haste);
        let mut plan = plan.to_vec();
        if random.below(4) == 0 {
            // The hook left by lifting the pen.
            plan.push(straight(random.between(0.02, 0.09), random.between(0.0, TAU)));
        }
        for reach in &mut plan {
            reach.length *= 1.0 + 0.07 * error * random.normal();
            reach.heading += 0.08 * error * random.normal();
            reach.bend += 0.25 * error * random.normal();
        }
        let start = aim + Spot(random.normal(), random.normal()) * (0.04 * error);
        let (interval, tick) = (1.0 - 0.55 * self.haste, random.between(0.02, 0.08));
        let (mut tremor, mut spots) = (Spot::default(), Vec::new());
        for sample in 1..((plan.len() as f64 * interval + 0.9) / tick) as usize {
            tremor = tremor * 0.8 + Spot(random.normal(), random.normal()) * 0.004;
            let mut spot = start + tremor;
            for (index, reach) in plan.iter().enumerate() {
                let time = (sample as f64 * tick - index as f64 * interval).max(1e-9);
                let done = 0.5 + 0.5 * libm::erf((libm::log(time) + 0.4) / 0.45);
                let half_turn = reach.bend * done / 2.0;
                let chord = 2.0 * reach.length / reach.bend * libm::sin(half_turn);
                spot = spot + Spot::polar(chord, reach.heading + half_turn);
            }
            spots.push(spot);
        }
        self.strokes.push(spots);
    }

    fn circle(&mut self) {
        let way = [-1.0, 1.0][self.random.below(2)];
        let (start, sweep) = (self.random.between(0.0, TAU), self.random.between(5.6, 7.4));
        let arc = |from: f64, turn: f64| Reach {
            length: turn / 2.0,
            heading: from + way * FRAC_PI_2,
            bend: way * turn,
        };
        if self.random.below(4) == 0 {
            for from in [start, start + PI] {
                self.stroke(Spot::polar(0.5, from), &[arc(from, sweep / 2.0)]);
            }
        } else {
            let thirds = [0.0, 1.0, 2.0].map(|n| arc(start + way * n * sweep / 3.0, sweep / 3.0));
            self.stroke(Spot::polar(0.5, start), &thirds);
        }
    }

    fn square(&mut self) {
        let (right, down, up) = (straight(1.0, 0.0), straight(1.0, FRAC_PI_2), -FRAC_PI_2);
        let (corner, last) = (Spot(0.0, 0.0), self.random.between(0.7, 1.15));
        let plans = match self.random.below(5) {
            0 => vec![(corner, vec![right, down, straight(1.0, PI), straight(last, up)])],
            1 => vec![(corner, vec![down, right, straight(1.0, up), straight(last, PI)])],
            2 => vec![(corner, vec![down, right]), (corner, vec![right, down])],
            3 => vec![
                (corner, vec![down]),
                (corner, vec![right, down]),
                (Spot(0.0, 1.0), vec![right]),
            ],
            _ => [(corner, down), (corner, right), (Spot(1.0, 0.0), down), (Spot(0.0, 1.0), right)]
                .map(|(aim, side)| (aim, vec![side]))
                .into(),
        };
        for (aim, plan) in plans {
            self.stroke(aim, &plan);
        }
    }

    fn axes(&mut self) {
        let width = self.random.between(0.8, 1.8);
        let (down, right) = (straight(1.0, FRAC_PI_2), straight(width, 0.0));
        match self.random.below(5) {
            0 => self.stroke(Spot(0.0, 0.0), &[down, right]),
            1 => self.stroke(Spot(width, 1.0), &[straight(width, PI), straight(1.0, -FRAC_PI_2)]),
            2 => {
                self.stroke(Spot(0.0, 1.0), &[straight(1.0, -FRAC_PI_2)]);
                self.stroke(Spot(0.0, 1.0), &[right]);
            }
            _ => {
                let origin = Spot(self.random.between(0.0, 0.5), self.random.between(0.5, 0.95));
                self.stroke(Spot(origin.0 * width, 0.0), &[down]);
                self.stroke(Spot(0.0, origin.1), &[right]);
            }
        }
    }

    fn scribble(&mut self) {
        let style = self.random.below(4);
        for stroke in 0..1 + self.random.below(2) {
            let mut heading = self.random.between(0.0, TAU);
            let mut plan = Vec::new();
            for index in 0..3 + self.random.below(8) {
                let mut any = |low, high| self.random.between(low, high);
                let (length, bend, corner) = match style {
                    // Wandering, hatching, a tangle, then joined-up writing.
                    0 => (any(0.3, 1.0), any(-3.5, 3.5), 0.0),
                    1 => (any(0.6, 1.0), 0.0, [2.8, -2.8][index % 2]),
                    2 => (any(0.3, 1.0), any(-2.0, 2.0), any(0.0, TAU)),
                    _ => [(any(0.6, 1.2), -PI, 0.0), (any(0.2, 0.5), -PI, 0.0)][index % 2],
                };
                plan.push(Reach { length, heading, bend });
                heading += bend + corner;
            }
            self.stroke(Spot(0.4 * stroke as f64, 0.0), &plan);
        }
    }
}

pub fn draw(kind: Kind, random: &mut Random) -> TestStrokes {
    let (pixels, squash) = (random.between(30.0, 400.0), random.between(0.8, 1.25));
    let tilt = random.between(-1.0, 1.0) * if kind == Kind::Axes { 0.2 } else { 0.6 };
    let mut hand = Hand { haste: random.between(0.0, 1.0), random, strokes: TestStrokes::new() };
    match kind {
        Kind::Circle => hand.circle(),
        Kind::Square => hand.square(),
        Kind::Axes => hand.axes(),
        Kind::Scribble => hand.scribble(),
    }
    for spot in hand.strokes.iter_mut().flatten() {
        let Spot(x, y) = Spot(spot.0 * squash, spot.1).turned(tilt) * pixels;
        *spot = Spot(x.round(), y.round());
    }
    hand.strokes
}
