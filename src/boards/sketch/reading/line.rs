//! A stroke seen as a line or an arrow: where its ends are, and which way they point.

use crate::boards::sketch::geometry::{Spot, path_length, resampled, simplified};

// In screen pixels.
/// No arrowhead reaches farther from its tip.
const LARGEST_HEAD: f64 = 48.0;
/// How far a head that is drawn apart may be from the end of its line.
const HEAD_AIM: f64 = 20.0;
/// A barb stands at least this far out from its line.
const LEAST_BARB: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct End {
    pub at: Spot,
    /// Outwards, and of length 1.
    pub heading: Spot,
}

pub struct Line {
    /// An arrow's tip comes last. Without a head, they are in the order drawn.
    pub ends: [End; 2],
    pub is_arrow: bool,
    pub length: f64,
    /// Its path over its length, heads apart: 1 if it is straight.
    pub winding: f64,
}

impl Line {
    pub fn of(stroke: &[Spot], pixel: f64) -> Option<Self> {
        let path = resampled(stroke, (path_length(stroke) / 200.0).max(pixel));
        let (mut shaft, last_head) = split_head(&path, pixel);
        shaft.reverse();
        let (mut shaft, first_head) = split_head(&shaft, pixel);
        let first = End::of(&shaft)?;
        shaft.reverse();
        let last = End::of(&shaft)?;
        let [points_back, points_on] =
            [(first, first_head), (last, last_head)].map(|(end, head)| end.has_barbs(&head, pixel));
        let length = first.at.distance(last.at);
        Some(Self {
            ends: if points_back && !points_on { [last, first] } else { [first, last] },
            is_arrow: points_back != points_on,
            length,
            winding: path_length(&shaft) / length,
        })
    }

    pub fn is_straight(&self) -> bool {
        self.winding < 1.15
    }
}

/// The path as far as its farthest point, and what is left if that is small enough for a head.
fn split_head(path: &[Spot], pixel: f64) -> (Vec<Spot>, Vec<Spot>) {
    let out = |spot: &Spot| spot.distance(path[0]);
    let length = path.iter().map(out).fold(0.0, f64::max);
    // A head comes back to the tip, perhaps a little past it. The first visit ends the shaft.
    let mut tip = path.iter().position(|spot| out(spot) >= length - 8.0 * pixel).unwrap_or(0);
    while path.get(tip + 1).is_some_and(|next| out(next) > out(&path[tip])) {
        tip += 1;
    }
    let reach = (LARGEST_HEAD * pixel).max(length / 4.0).min(0.7 * length);
    match path[tip..].iter().all(|spot| spot.distance(path[tip]) <= reach) {
        true => (path[..=tip].to_vec(), path[tip..].to_vec()),
        false => (path.to_vec(), Vec::new()),
    }
}

impl End {
    /// The last end of an evenly spaced path.
    fn of(path: &[Spot]) -> Option<Self> {
        let at = *path.last()?;
        Self::towards(path[path.len() * 2 / 3], at)
    }

    pub fn towards(from: Spot, at: Spot) -> Option<Self> {
        let length = from.distance(at);
        (length > 0.0).then(|| Self { at, heading: (at - from) * (1.0 / length) })
    }

    /// How far to one side a spot is.
    pub fn aside(self, spot: Spot) -> f64 {
        self.heading.cross(spot - self.at)
    }

    /// Ink on one side only is the hook of a pen that lands or lifts.
    fn has_barbs(self, head: &[Spot], pixel: f64) -> bool {
        let reaches = |side: f64| head.iter().any(|&s| side * self.aside(s) > LEAST_BARB * pixel);
        reaches(1.0) && reaches(-1.0)
    }

    /// How badly a stroke fits as an arrowhead on this end, or as one barb of it, if it fits at all.
    pub fn misfit(self, stroke: &[Spot], pixel: f64) -> Option<f64> {
        let (reach, length) = ((LARGEST_HEAD + HEAD_AIM / 2.0) * pixel, path_length(stroke));
        if length < 5.0 * pixel || stroke.iter().any(|spot| spot.distance(self.at) > reach) {
            return None;
        }
        let path = resampled(stroke, length / 16.0);
        let ahead = |spot: &Spot| self.heading.dot(*spot - self.at);
        let tip = *path.iter().max_by(|a, b| ahead(a).total_cmp(&ahead(b)))?;
        let middle =
            path.iter().fold(Spot::default(), |sum, &s| sum + s) * (1.0 / path.len() as f64);
        let (gap, back) = (tip.distance(self.at), ahead(&tip) - ahead(&middle));
        let is_plain = simplified(stroke, length / 12.0).len() <= 5;
        // A head is narrowest at its tip, which is on the line.
        let widest = path.iter().map(|&spot| self.aside(spot).abs()).fold(0.0, f64::max);
        let fits = gap < HEAD_AIM * pixel
            && is_plain
            && self.aside(tip).abs() < 0.8 * widest
            && self.heading.cross(middle - tip).abs() < 2.0 * back;
        fits.then_some(gap + self.aside(middle).abs())
    }
}

/// Whether a stroke is a line, an arrow or an arrowhead that points at a disc.
pub fn points_at(stroke: &[Spot], centre: Spot, radius: f64, pixel: f64) -> bool {
    let aims = |end: End| end.aside(centre).abs() < radius;
    let is_head = match simplified(stroke, path_length(stroke) / 10.0)[..] {
        [first, tip, last] => End::towards((first + last) * 0.5, tip)
            .is_some_and(|end| aims(end) && end.heading.dot(centre - first) > 0.0),
        _ => false,
    };
    let is_line = |line: Line| {
        let is_long = line.length > 5.0 * radius;
        line.is_straight() && (is_long || line.ends.into_iter().any(aims))
    };
    is_head || Line::of(stroke, pixel).is_some_and(is_line)
}
