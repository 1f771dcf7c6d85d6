//! The geometry of pen strokes.

use super::GreyImage;
use super::grey_image::BLOCK;
use crate::math::squared_distance_to_segment;

/// A place on the pad, `[x, y]` from its top left corner.
pub type PadPoint = [u8; 2];
pub type Stroke = Vec<PadPoint>;

/// The side of the pad, in the units of a `PadPoint`.
pub(super) const PAD: f64 = 256.0;

type Dot = [f64; 2];

/// Strokes as straight pieces. A lone dot is a piece with no length.
pub(super) struct Segments(Vec<[Dot; 2]>);

impl Segments {
    pub fn of(strokes: &[Stroke]) -> Self {
        let mut segments = Vec::new();
        for stroke in strokes {
            let previous = stroke.first().into_iter().chain(stroke);
            segments.extend(previous.zip(stroke).map(|(&from, &to)| [from, to].map(centre_of)));
        }
        Self(segments)
    }

    pub fn map(mut self, moved: impl Fn(Dot) -> Dot) -> Self {
        self.0.as_flattened_mut().iter_mut().for_each(|point| *point = moved(*point));
        self
    }

    /// The centre of the bounding box, and its width and height.
    pub fn bounds(&self) -> (Dot, Dot) {
        let [x, y] = [0, 1].map(|axis| {
            let along = self.0.as_flattened().iter().map(|point| point[axis]);
            along.fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at), high.max(at)))
        });
        ([x, y].map(|(low, high)| (low + high) / 2.0), [x, y].map(|(low, high)| high - low))
    }

    /// Of the ink. Lone dots have none, and give the centre of their bounding box.
    pub fn centre_of_mass(&self) -> Dot {
        let [mut ink, mut x, mut y] = [0.0; 3];
        for &[[x0, y0], [x1, y1]] in &self.0 {
            let length = ((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0)).sqrt();
            ink += length;
            x += length * (x0 + x1) / 2.0;
            y += length * (y0 + y1) / 2.0;
        }
        if ink > 0.0 { [x / ink, y / ink] } else { self.bounds().0 }
    }

    /// The picture left by a pen of this radius. Both are measured in dots, `BLOCK` to a pixel.
    pub fn inked(&self, side: usize, pen: f64) -> GreyImage {
        let distances = self.squared_distances(side * BLOCK, pen);
        let inked: Vec<bool> = distances.iter().map(|distance| distance.is_finite()).collect();
        GreyImage::counted(&inked)
    }

    /// How far the ink moves right for each unit down: the least-squares slope of x on y.
    pub fn slant(&self) -> f64 {
        let [mut ink, mut x, mut y, mut xy, mut yy] = [0.0; 5];
        for &[[x0, y0], [x1, y1]] in &self.0 {
            let (dx, dy) = (x1 - x0, y1 - y0);
            let (middle_x, middle_y) = (x0 + dx / 2.0, y0 + dy / 2.0);
            let length = (dx * dx + dy * dy).sqrt();
            ink += length;
            x += length * middle_x;
            y += length * middle_y;
            xy += length * (middle_x * middle_y + dx * dy / 12.0);
            yy += length * (middle_y * middle_y + dy * dy / 12.0);
        }
        let spread = yy * ink - y * y;
        if spread > 1.0 { (xy * ink - x * y) / spread } else { 0.0 }
    }

    pub fn passes_within(&self, reach: f64, point: PadPoint) -> bool {
        self.0
            .iter()
            .any(|&segment| squared_distance_to_segment(centre_of(point), segment) <= reach * reach)
    }

    /// From each dot of a square bitmap to the nearest stroke, squared. Infinite beyond `reach`.
    pub fn squared_distances(&self, dots: usize, reach: f64) -> Vec<f64> {
        let mut nearest = vec![f64::INFINITY; dots * dots];
        for &[from, to] in &self.0 {
            let [columns, rows] = [0, 1].map(|axis| {
                let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
                (low - reach) as usize..((high + reach).ceil() as usize).min(dots)
            });
            for y in rows {
                for x in columns.clone() {
                    let squared =
                        squared_distance_to_segment([x as f64 + 0.5, y as f64 + 0.5], [from, to]);
                    if squared <= reach * reach && squared < nearest[y * dots + x] {
                        nearest[y * dots + x] = squared;
                    }
                }
            }
        }
        nearest
    }
}

fn centre_of(point: PadPoint) -> Dot {
    point.map(|at| f64::from(at) + 0.5)
}
