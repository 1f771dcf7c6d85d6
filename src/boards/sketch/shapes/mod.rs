//! Tells a circle, a square or two axes from anything else.
//!
//! Strokes are first reduced to evenly spaced marks, each with a place and a direction. The tests
//! look at that cloud, so the size, number, order and direction of the strokes do not matter.

mod axes;
mod outline;
mod sides;
#[cfg(test)]
mod tests;

use super::geometry::{PaperBox, Spot, path_length, resampled};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Circle { centre: Spot, radius: f64 },
    Square { centre: Spot, radius: f64 },
    Axes(PaperBox),
}

/// Marks along the longest side of a drawing.
const MARKS_ACROSS: f64 = 40.0;
/// A direction is taken over this many marks each way, which evens out tremor and pixel steps.
const SMOOTHING: usize = 3;
/// No shape needs more ink than this many times its longest side.
const MOST_INK: f64 = 7.0;

/// A short piece of stroke, in a drawing that is centred and scaled to a longest side of 1.
#[derive(Clone, Copy)]
struct Mark {
    at: Spot,
    /// Of length 1.
    heading: Spot,
    stroke: usize,
}

pub fn recognise(strokes: &[&[Spot]]) -> Option<Figure> {
    let bounds = PaperBox::around(strokes.iter().flat_map(|stroke| stroke.iter().copied()))?;
    let (centre, size) = (bounds.centre(), bounds.longest_side());
    let ink: f64 = strokes.iter().map(|stroke| path_length(stroke)).sum();
    if !(size > 1e-6 && (size..MOST_INK * size).contains(&ink)) {
        return None;
    }
    let mut marks = Vec::new();
    for (stroke, spots) in strokes.iter().enumerate() {
        let spots = resampled(spots, size / MARKS_ACROSS);
        for (index, &spot) in spots.iter().enumerate() {
            let ahead = spots[(index + SMOOTHING).min(spots.len() - 1)];
            let chord = ahead - spots[index.saturating_sub(SMOOTHING)];
            let heading = Spot::polar(1.0, chord.angle());
            marks.push(Mark { at: (spot - centre) * (1.0 / size), heading, stroke });
        }
    }
    let restored = |spot: Spot| centre + spot * size;
    if let Some(outline) = outline::find(&marks).or_else(|| sides::find(&marks)) {
        let (centre, radius) = (restored(outline.centre), outline.radius * size);
        return Some(match outline.has_corners {
            true => Figure::Square { centre, radius },
            false => Figure::Circle { centre, radius },
        });
    }
    let frame = axes::find(&marks)?;
    Some(Figure::Axes(PaperBox { min: restored(frame.min), max: restored(frame.max) }))
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn centroid(marks: &[Mark]) -> Spot {
    Spot(mean(marks.iter().map(|mark| mark.at.0)), mean(marks.iter().map(|mark| mark.at.1)))
}

/// The mean of the directions, each with its angle multiplied by `fold`. Its length is 1 when they
/// all lie on a star with `fold` branches, and 0 when they are spread evenly.
fn symmetry(directions: impl ExactSizeIterator<Item = Spot>, fold: f64) -> Spot {
    let count = directions.len() as f64;
    let folded = directions.map(|direction| Spot::polar(1.0, fold * direction.angle()));
    folded.fold(Spot::default(), |sum, next| sum + next) * (1.0 / count)
}
