//! From points and paint to a data set.

use super::{PlaneBoard, PlaneMode, Point, Ready};
use crate::data::{Dataset, Feature, InputRecipe, Lot, Name, Part, RawRows, Scale, Task};
use crate::map::Extent;
use crate::math::{Matrix, Purpose, Random};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// An input worked out from the coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Extra {
    X1Squared,
    X2Squared,
    Product,
    SinX1,
    SinX2,
}

impl Extra {
    const ALL: [Self; 5] =
        [Self::X1Squared, Self::X2Squared, Self::Product, Self::SinX1, Self::SinX2];

    pub fn symbol(self) -> &'static str {
        ["x₁²", "x₂²", "x₁·x₂", "sin x₁", "sin x₂"][self as usize]
    }

    pub(super) fn recipe(self) -> InputRecipe {
        let (source, feature) = match self {
            Self::X1Squared => (0, Feature::Times(0)),
            Self::X2Squared => (1, Feature::Times(1)),
            Self::Product => (0, Feature::Times(1)),
            Self::SinX1 => (0, Feature::Sine),
            Self::SinX2 => (1, Feature::Sine),
        };
        InputRecipe { source, feature, scale: Scale::NONE }
    }

    fn of(self, x: f32, y: f32) -> f32 {
        match self {
            Self::X1Squared => x * x,
            Self::X2Squared => y * y,
            Self::Product => x * y,
            Self::SinX1 => libm::sinf(x),
            Self::SinX2 => libm::sinf(y),
        }
    }
}

/// Spots tried for each example wanted from the paint. A tiny zone gets fewer examples.
const TRIES_PER_EXAMPLE: usize = 20;
/// Keeps the paint's draws apart from the ready shape's.
const PAINT_ROUND: u32 = 1 << 31;

impl PlaneBoard {
    pub fn possible_extras(&self) -> &'static [Extra] {
        if self.mode().inputs() == 1 { &[Extra::X1Squared, Extra::SinX1] } else { &Extra::ALL }
    }

    pub fn extras_in_use(&self) -> impl Iterator<Item = Extra> {
        self.possible_extras().iter().copied().filter(|extra| self.extras.contains(extra))
    }

    fn coordinate_names(&self) -> Vec<Name> {
        match self.ready {
            Ready::Iris => vec![Name::word("petal_length"), Name::word("petal_width")],
            _ => (0..self.mode().inputs()).map(|axis| Name::numbered("x", axis)).collect(),
        }
    }

    pub(super) fn input_names(&self) -> Vec<Name> {
        let extras = self.extras_in_use().map(|extra| extra.symbol().into());
        self.coordinate_names().into_iter().chain(extras).collect()
    }

    /// The network's inputs at one spot.
    #[inline]
    pub fn write_inputs(&self, x: f32, y: f32, inputs: &mut [f32]) {
        let coordinates = self.mode().inputs();
        inputs[0] = x;
        if coordinates == 2 {
            inputs[1] = y;
        }
        if inputs.len() > coordinates {
            for (input, extra) in inputs[coordinates..].iter_mut().zip(self.extras_in_use()) {
                *input = extra.of(x, y);
            }
        }
    }

    /// The points, then the examples drawn from the paint: one for each row of the data set.
    pub fn spots(&self, epoch: u32) -> Vec<Point> {
        let mut spots = self.points.clone();
        spots.extend(self.painted_points(0));
        if self.sampling.fresh && epoch > 0 {
            self.renew(&mut spots, epoch);
        }
        spots
    }

    /// Draws the training examples again. Held-out and hand-drawn ones stay.
    fn renew(&self, spots: &mut [Point], epoch: u32) {
        let mut random = Random::new(self.sampling.seed, Purpose::Examples, epoch);
        let mut painted = self.painted_points(epoch).into_iter();
        let (is_erased, has_classes) = (self.erased_spots(), self.mode().has_classes());
        for (row, spot) in spots.iter_mut().enumerate() {
            if spot.drawn || spot.part(self.sampling.shares) != Part::Train {
                continue;
            }
            let new = if row < self.points.len() {
                let class = self.first_number(self.group_of(spot.value));
                let shape = self.ready.pattern().filter(|s| class < s.class_words().len().max(1));
                let drawn = shape.map(|shape| self.draw(shape, class, &mut random));
                let kept = drawn.filter(|&[x, y, _]| !is_erased([x, y]));
                kept.map(|[x, y, value]| [x, y, if has_classes { spot.value } else { value }])
            } else {
                painted.next().map(|point| [point.x, point.y, point.value])
            };
            if let Some([x, y, value]) = new {
                *spot = Point { x, y, value, ..*spot };
            }
        }
    }

    /// The same spots are tried whatever the paint, so examples stay put while a zone grows.
    pub(super) fn painted_points(&self, round: u32) -> Vec<Point> {
        if self.zones.is_empty() {
            return Vec::new();
        }
        let cells = self.zones.cells();
        let Extent { x_min, x_max, y_min, y_max } = self.extent();
        let mut random = Random::new(self.sampling.seed, Purpose::Examples, PAINT_ROUND | round);
        let try_spot = |_| {
            let [x, y] = self.snap([random.between(x_min, x_max), random.between(y_min, y_max)]);
            let lot = Lot(random.below(Lot::COUNT) as u16);
            let class = cells.class_at(self.to_unit([x, y]))?;
            Some(Point { x, y, value: class as f64, lot, drawn: false })
        };
        let count = self.sampling.count;
        (0..count * TRIES_PER_EXAMPLE).filter_map(try_spot).take(count).collect()
    }

    pub(super) fn examples(&self, spots: &[Point]) -> Dataset {
        let mode = self.mode();
        let coordinates = |spot: &Point| [spot.x, spot.y].into_iter().take(mode.inputs());
        let values = spots.iter().flat_map(coordinates).collect();
        let raw = RawRows { names: self.coordinate_names(), values };
        let parts: Vec<Part> = spots.iter().map(|spot| spot.part(self.sampling.shares)).collect();
        let data = if mode.has_classes() {
            let classes: Vec<usize> = spots.iter().map(|spot| spot.value as usize).collect();
            Dataset::classified(raw, &classes, self.classes.clone(), parts.into())
        } else {
            let target = |spot: &Point| if mode == PlaneMode::Curve { spot.y } else { spot.value };
            let values = spots.iter().map(target).collect();
            Dataset::unscaled(
                Task::Values,
                raw,
                RawRows { names: vec!["y".into()], values },
                parts.into(),
            )
        };
        let input_names = self.input_names();
        let mut inputs = Matrix::zeros(spots.len(), input_names.len());
        for (row, spot) in spots.iter().enumerate() {
            self.write_inputs(spot.x as f32, spot.y as f32, inputs.row_mut(row));
        }
        Dataset { inputs, input_names, ..data }
    }
}
