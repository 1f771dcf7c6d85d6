use super::grey_image::BLOCK;
use super::strokes::{PAD, Segments};
use super::{GreyImage, PadPoint, Stroke, mnist, uci};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How pen strokes become pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Preparation {
    AsDrawn,
    /// Centred and scaled to fill the grid, in its own proportions.
    Centred,
    /// Centred, scaled, straightened and thickened like the UCI digits.
    Uci,
    /// Scaled, and centred on its ink, like MNIST's digits.
    Mnist,
}

/// What the user drew. It is kept as drawn, so a change of grid or preparation loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Drawing {
    /// Painted pixels are read where they are, and so are any strokes over them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pixels: Option<GreyImage>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(type = "[number, number][][]")]
    pub strokes: Vec<Stroke>,
}

/// A dot is not blown up beyond this, in pad units.
const SMALLEST_FRAME: f64 = 16.0;
const ERASER_RADIUS: f64 = 12.0;

impl From<GreyImage> for Drawing {
    fn from(picture: GreyImage) -> Self {
        Self { pixels: Some(picture), strokes: Vec::new() }
    }
}

impl Drawing {
    pub const MOST_POINTS: usize = 2000;

    pub fn points(&self) -> usize {
        self.strokes.iter().map(Vec::len).sum()
    }

    pub fn bytes(&self) -> usize {
        let pixels = self.pixels.as_ref().map_or(0, |pixels| pixels.levels.len());
        size_of::<Self>() + size_of_val(&self.strokes[..]) + 2 * self.points() + pixels
    }

    /// Carries on the last stroke, leaving out points where the pen has not moved.
    pub fn extend_stroke(&mut self, points: &[PadPoint]) {
        if let Some(stroke) = self.strokes.last_mut() {
            stroke.extend(points);
            stroke.dedup();
        }
    }

    pub fn is_valid(&self) -> bool {
        self.pixels.as_ref().is_none_or(GreyImage::is_valid)
            && self.points() <= Self::MOST_POINTS
            && !self.strokes.iter().any(Vec::is_empty)
    }

    pub fn is_blank(&self) -> bool {
        self.strokes.is_empty() && self.pixels.as_ref().is_none_or(GreyImage::is_blank)
    }

    /// The square that centring enlarges, as `[left, top, side]` in pad units.
    pub fn frame(&self) -> Option<[f64; 3]> {
        if self.pixels.is_some() || self.strokes.is_empty() {
            return None;
        }
        let ([x, y], [width, height]) = Segments::of(&self.strokes).bounds();
        let side = width.max(height).max(SMALLEST_FRAME);
        Some([x - side / 2.0, y - side / 2.0, side])
    }

    /// Whether the pen ran five times across the frame. No digit takes four.
    pub fn is_tangled(&self) -> bool {
        let gap = |ends: &[PadPoint], axis: usize| f64::from(ends[0][axis].abs_diff(ends[1][axis]));
        let segments = self.strokes.iter().flat_map(|stroke| stroke.windows(2));
        let length: f64 = segments.map(|ends| libm::hypot(gap(ends, 0), gap(ends, 1))).sum();
        self.frame().is_some_and(|[.., side]| length > 5.0 * side)
    }

    /// What a model reads.
    pub fn picture(&self, side: usize, preparation: Preparation) -> GreyImage {
        if self.strokes.is_empty() {
            let blank = || GreyImage::painted(vec![0; side * side]);
            return self.pixels.as_ref().map_or_else(blank, |pixels| pixels.resized(side));
        }
        let segments = Segments::of(&self.strokes);
        let dots = (side * BLOCK) as f64;
        // At least a pixel wide, and wide enough that two tries at a symbol overlap.
        let pen = (dots / 16.0).max(BLOCK as f64 / 2.0);
        let ([left, top, width], margin) = match (preparation, self.frame()) {
            (Preparation::Uci, Some(_)) => return uci::prepare(segments).resized(side),
            (Preparation::Mnist, Some([.., width])) => {
                return mnist::prepare(segments, width).resized(side);
            }
            (Preparation::Centred, Some(frame)) => (frame, pen.max(dots / 8.0)),
            _ => ([0.0, 0.0, PAD], 0.0),
        };
        let zoom = (dots - 2.0 * margin) / width;
        let placed = segments.map(|[x, y]| [margin + (x - left) * zoom, margin + (y - top) * zoom]);
        let drawn = placed.inked(side, pen);
        let Some(under) = self.pixels.as_ref().map(|pixels| pixels.resized(side)) else {
            return drawn;
        };
        GreyImage::from_fn(side, under.black, |x, y| under.value(x, y).max(drawn.value(x, y)))
    }

    /// Sets the pixels along `path`. The drawing becomes the picture that the model was reading.
    pub fn paint(&mut self, side: usize, preparation: Preparation, path: &[PadPoint], level: u8) {
        let mut picture = self.picture(side, preparation).paintable();
        pixels_along(path, side).into_iter().for_each(|pixel| picture.levels[pixel] = level);
        // A blank pad holds no pixels, so that the next strokes are centred.
        *self = if picture.is_blank() { Self::default() } else { picture.into() };
    }

    /// Removes each stroke that `path` touches, or whitens painted pixels.
    pub fn erase(&mut self, side: usize, path: &[PadPoint]) {
        if self.pixels.is_some() {
            return self.paint(side, Preparation::AsDrawn, path, 0);
        }
        self.strokes.retain(|stroke| {
            let segments = Segments::of(std::slice::from_ref(stroke));
            !every_point(path).any(|point| segments.passes_within(ERASER_RADIUS, point))
        });
    }
}

/// The pixels that `path` crosses, numbered row after row.
pub fn pixels_along(path: &[PadPoint], side: usize) -> Vec<usize> {
    let cell = |at: u8| usize::from(at) * side / PAD as usize;
    let mut pixels: Vec<usize> = every_point(path).map(|[x, y]| cell(y) * side + cell(x)).collect();
    pixels.dedup();
    pixels
}

/// A path with its gaps filled in: a quick hand skips no pixel.
fn every_point(path: &[PadPoint]) -> impl Iterator<Item = PadPoint> {
    let previous = path.first().into_iter().chain(path);
    previous.zip(path).flat_map(|(from, to)| {
        let steps = i32::from(from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(1));
        (1..=steps).map(move |step| {
            [0, 1].map(|axis| {
                let (from, to) = (i32::from(from[axis]), i32::from(to[axis]));
                (from + (to - from) * step / steps) as u8
            })
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::pixels::SIDES;
    use proptest::prelude::*;

    fn cross(left: u8, top: u8, size: u8) -> Drawing {
        let (right, bottom) = (left + size, top + size);
        let strokes = vec![vec![[left, top], [right, bottom]], vec![[right, top], [left, bottom]]];
        Drawing { pixels: None, strokes }
    }

    #[test]
    fn centring_makes_a_small_symbol_in_a_corner_equal_to_a_large_one() {
        let (small, large) = (cross(200, 10, 32), cross(60, 70, 128));
        for side in SIDES {
            let centred = small.picture(side, Preparation::Centred);
            assert_eq!(centred, large.picture(side, Preparation::Centred));
            assert_ne!(centred, small.picture(side, Preparation::AsDrawn));
        }
        assert_eq!(small.frame(), Some([200.5, 10.5, 32.0]));
    }

    #[test]
    fn a_pen_line_leaves_grey_in_the_pixels_it_half_covers() {
        let line = Drawing { pixels: None, strokes: vec![vec![[127, 0], [127, 255]]] };
        assert_eq!(line.picture(8, Preparation::AsDrawn).levels[24..32], [0, 0, 0, 8, 8, 0, 0, 0]);
    }

    #[test]
    fn painting_fills_every_pixel_on_the_way_and_erasing_gives_back_a_blank_pad() {
        let mut drawing = Drawing::default();
        let path = [[0, 60], [255, 60]];
        drawing.paint(5, Preparation::Centred, &path, 200);
        let values: Vec<f64> = drawing.picture(5, Preparation::Centred).values().collect();
        assert_eq!(values[5..10], [200.0 / 255.0; 5]);
        assert_eq!(values.iter().filter(|&&value| value > 0.0).count(), 5);
        drawing.erase(5, &path);
        assert_eq!(drawing, Drawing::default());
    }

    #[test]
    fn the_eraser_takes_only_the_stroke_it_touches() {
        let mut drawing = cross(50, 50, 150);
        drawing.erase(16, &[[30, 80], [110, 80]]);
        assert_eq!(drawing.strokes, [[[200, 50], [50, 200]]]);
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(60))]
        #[test]
        fn any_strokes_leave_ink_on_any_grid(
            strokes in prop::collection::vec(prop::collection::vec(any::<PadPoint>(), 1..4), 1..3),
        ) {
            let drawing = Drawing { pixels: None, strokes };
            for side in SIDES {
                for preparation in [Preparation::AsDrawn, Preparation::Centred, Preparation::Uci, Preparation::Mnist] {
                    // MNIST's pen is thin: a lone dot is too little ink for a quarter of the grid.
                    if (side, preparation) == (2, Preparation::Mnist) {
                        continue;
                    }
                    let picture = drawing.picture(side, preparation);
                    prop_assert!(picture.is_valid() && picture.side() == side && !picture.is_blank());
                }
            }
        }
    }
}
