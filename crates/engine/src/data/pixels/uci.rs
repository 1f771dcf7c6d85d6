//! Makes a drawn digit look like those of the UCI set.
//!
//! Those were scanned, normalised to 32 x 32 bitmaps by NIST's programs, and counted in 4 x 4
//! blocks. The steps here give the traits that the set shows: every digit fills the height and
//! about 20 columns, has about the same amount of ink, and starts its top and bottom rows in the
//! same column.

use super::GreyImage;
use super::strokes::Segments;

const DOTS: usize = 32;
/// The box that the middle of the pen stays in: 20 x 32, less a stroke's width.
const BOX: [f64; 2] = [16.0, 28.0];
/// The mean number of inked dots in the set. It is between 303 and 330 for each of the ten digits.
const INK: usize = 313;
/// A plain bar reaches `INK` with a pen of about this radius.
const WIDEST_PEN: f64 = 6.0;
/// Widening a narrow "1" any further would turn a wobble into a shape.
const MOST_WIDENING: f64 = 1.2;
/// Steeper than any handwriting: a dash must not be stood upright.
const MOST_SLANT: f64 = 0.7;

pub(super) fn prepare(segments: Segments) -> GreyImage {
    let slant = segments.slant().clamp(-MOST_SLANT, MOST_SLANT);
    let upright = segments.map(|[x, y]| [x - slant * y, y]);
    GreyImage::counted(&align_ends(&ink(&fit(upright))))
}

fn fit(segments: Segments) -> Segments {
    let (centre, [width, height]) = segments.bounds();
    let zoom_y = BOX[1] / height.max(width / 2.0).max(1.0);
    let zoom_x = (BOX[0] / width.max(1.0)).min(zoom_y * MOST_WIDENING);
    let middle = DOTS as f64 / 2.0;
    segments.map(|[x, y]| [middle + (x - centre[0]) * zoom_x, middle + (y - centre[1]) * zoom_y])
}

/// Draws with the pen that lays down `INK` dots: wide for a "1", narrow for an "8".
fn ink(segments: &Segments) -> Vec<bool> {
    let distances = segments.squared_distances(DOTS, WIDEST_PEN);
    // The bits of floats that are not negative sort like the floats.
    let mut ranked: Vec<u64> = distances.iter().map(|distance| distance.to_bits()).collect();
    ranked.sort_unstable();
    let pen = f64::from_bits(ranked[INK]).min(WIDEST_PEN * WIDEST_PEN);
    distances.iter().map(|&distance| distance <= pen).collect()
}

/// Slides the rows so that the ink at the top and at the bottom starts in the same column.
fn align_ends(bitmap: &[bool]) -> Vec<bool> {
    let starts: Vec<usize> =
        bitmap.chunks(DOTS).filter_map(|row| row.iter().position(|&inked| inked)).collect();
    let lean = match starts[..] {
        [top, second, .., last_but_one, bottom] => {
            top.min(second) as f64 - bottom.min(last_but_one) as f64
        }
        _ => 0.0,
    };
    let mut aligned = Vec::with_capacity(bitmap.len());
    for (y, row) in bitmap.chunks(DOTS).enumerate() {
        let slide = (lean * (y as f64 / (DOTS - 1) as f64 - 0.5)).round() as isize;
        let source = |x: usize| row.get(x.checked_add_signed(-slide)?);
        aligned.extend((0..DOTS).map(|x| source(x) == Some(&true)));
    }
    aligned
}

#[cfg(test)]
mod tests {
    use crate::data::pixels::{Drawing, GreyImage, Preparation, Stroke, ready};

    fn nearest_digit(picture: &GreyImage) -> u8 {
        let distance = |other: &GreyImage| -> u32 {
            let pairs = picture.levels.iter().zip(&other.levels);
            pairs.map(|(&a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        ready::handwritten_digits().iter().min_by_key(|(other, _)| distance(other)).unwrap().1
    }

    #[test]
    fn pen_strokes_from_another_data_set_are_recognised_only_once_prepared() {
        let strokes: Vec<(u8, Stroke)> =
            serde_json::from_str(include_str!("../../../../../tests/fixtures/pen-digits.json"))
                .unwrap();
        let recognised = |preparation| {
            let is_right = |(digit, stroke): &&(u8, Stroke)| {
                let drawing = Drawing { pixels: None, strokes: vec![stroke.clone()] };
                nearest_digit(&drawing.picture(8, preparation)) == *digit
            };
            strokes.iter().filter(is_right).count()
        };
        let counts = [Preparation::AsDrawn, Preparation::Centred, Preparation::Uci].map(recognised);
        println!("right of {}: as drawn, centred, like the set: {counts:?}", strokes.len());
        assert!(counts[0] < 100 && counts[1] < counts[2] && counts[2] >= 255, "{counts:?}");
    }

    #[test]
    fn a_plain_bar_is_a_one_however_it_leans() {
        for top in [70, 100, 150] {
            let bar = Drawing { pixels: None, strokes: vec![vec![[top, 40], [100, 160]]] };
            assert_eq!(nearest_digit(&bar.picture(8, Preparation::Uci)), 1);
        }
    }
}
