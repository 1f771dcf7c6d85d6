//! The Plane board: points and painted zones in two dimensions.

mod cut;
mod edit;
mod examples;
mod ready;
mod redraw;
mod saved;
pub mod views;

pub use edit::PlaneEdit;
pub use examples::Extra;
pub use ready::{Ready, Sampling};
pub use views::PlaneView;

use super::{
    BoardEdit, BoardError, Canvas, ExampleSource, GoalFact, LONGEST_CLASS_NAME, MOST_CLASSES,
    Shared, Subject,
};
use crate::data::{Dataset, Lot, Name, Part, Recipe, Scale, Shares, Zones};
use crate::map::{Extent, Grid, zone_marks};
use crate::math::with_decimals;
use crate::models::Predictor;
use crate::models::network::Trainer;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const MOST_POINTS: usize = 5_000;
/// Heights on a surface stay within this distance of zero.
const HIGHEST: f64 = 10.0;

/// What the two axes stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum PlaneMode {
    /// Two inputs and a class.
    Classes,
    /// One input and a class.
    Line,
    /// One input across, and its target upwards.
    Curve,
    /// Two inputs and a height.
    Surface,
}

impl PlaneMode {
    pub fn has_classes(self) -> bool {
        matches!(self, Self::Classes | Self::Line)
    }

    pub fn inputs(self) -> usize {
        if matches!(self, Self::Line | Self::Curve) { 1 } else { 2 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    /// The class, or the height on a surface.
    pub value: f64,
    pub lot: Lot,
    /// Placed or moved by hand, and so kept when the ready data is drawn again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    drawn: bool,
}

impl Point {
    pub fn part(&self, shares: Shares) -> Part {
        self.lot.part(shares)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "saved::SavedPlane", into = "saved::SavedPlane")]
pub struct PlaneBoard {
    /// The problem that the board started from. It sets the mode and the extent.
    pub ready: Ready,
    pub sampling: Sampling,
    pub classes: Vec<Name>,
    pub points: Vec<Point>,
    pub zones: Zones,
    pub extras: Vec<Extra>,
    /// Where ready points were erased. None is drawn there again.
    erased: Zones,
    /// The ready problem's classes that were removed, by their first numbers.
    removed_classes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum PlaneError {
    #[error("the plane holds at most {most} points")]
    TooManyPoints { most: usize },
    #[error("the plane needs from 2 to {most} classes")]
    PlaneClassCount { most: usize },
    #[error("a class name needs from 1 to {most} characters")]
    PlaneClassName { most: usize },
    #[error("another class already has this name")]
    PlaneClassTaken,
    #[error("there is no such class")]
    NoSuchPlaneClass,
    #[error("there is no such point")]
    NoSuchPoint,
    #[error("a point lies outside the plane, or has an impossible class or height")]
    BadPoint,
    #[error("zones can only be painted with existing classes, on a plane with two inputs")]
    BadZones,
    #[error("the size must be from 2 to {most}, and the noise from 0 to 1")]
    BadSampling { most: usize },
    #[error("the test and validation shares must be at least 0, and together at most 90%")]
    BadShares,
}

impl Default for PlaneBoard {
    fn default() -> Self {
        Self::ready(Ready::Rings, Sampling::default(), Vec::new())
    }
}

impl PlaneBoard {
    pub fn mode(&self) -> PlaneMode {
        self.ready.mode()
    }

    pub fn extent(&self) -> Extent {
        self.ready.extent()
    }

    fn check(&self) -> Result<(), PlaneError> {
        self.sampling.check()?;
        let classes = self.classes.len();
        let allowed = if self.mode().has_classes() { 2..=MOST_CLASSES } else { 0..=0 };
        let fits = |name: &Name| (1..=LONGEST_CLASS_NAME).contains(&name.as_str().chars().count());
        if !allowed.contains(&classes) {
            Err(PlaneError::PlaneClassCount { most: MOST_CLASSES })
        } else if !self.classes.iter().all(fits) {
            Err(PlaneError::PlaneClassName { most: LONGEST_CLASS_NAME })
        } else if self.points.len() > MOST_POINTS {
            Err(PlaneError::TooManyPoints { most: MOST_POINTS })
        } else if !self.points.iter().all(|point| self.has_room_for(point)) {
            Err(PlaneError::BadPoint)
        } else if !self.zones.is_valid(classes)
            || !self.erased.is_valid(1)
            || !(self.zones.is_empty() || self.mode() == PlaneMode::Classes)
        {
            Err(PlaneError::BadZones)
        } else {
            Ok(())
        }
    }

    fn has_room_for(&self, point: &Point) -> bool {
        let value_fits = if self.mode().has_classes() {
            point.value.fract() == 0.0 && (0.0..self.classes.len() as f64).contains(&point.value)
        } else {
            point.value.abs() <= HIGHEST
        };
        value_fits && self.to_unit([point.x, point.y]).iter().all(|at| (0.0..=1.0).contains(at))
    }

    fn to_unit(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let Extent { x_min, x_max, y_min, y_max } = self.extent();
        [(x - x_min) / (x_max - x_min), (y - y_min) / (y_max - y_min)]
    }

    fn unit_length(&self, length: f64) -> f64 {
        length / (self.extent().x_max - self.extent().x_min)
    }

    /// Brings a spot into the plane and rounds it to hundredths, so that the screen shows it whole.
    pub fn snap(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let Extent { x_min, x_max, y_min, y_max } = self.extent();
        let y = if self.mode() == PlaneMode::Line { 0.0 } else { y };
        [hundredths(x.clamp(x_min, x_max)), hundredths(y.clamp(y_min, y_max))]
    }
}

fn hundredths(value: f64) -> f64 {
    with_decimals(value, 2)
}

impl ExampleSource for PlaneBoard {
    fn dataset(&self, epoch: u32) -> Result<Dataset, BoardError> {
        self.check()?;
        Ok(self.examples(&self.spots(epoch)))
    }

    fn columns(&self) -> Result<Dataset, BoardError> {
        self.check()?;
        Ok(self.examples(&[]))
    }

    fn trainer(&self, data: &Dataset, seed: u32) -> Result<Trainer, BoardError> {
        Ok(self.ready.starter(data).trainer(data, seed)?)
    }

    fn bytes(&self, _: Shared) -> usize {
        size_of_val(&self.points[..]) + self.zones.bytes() + self.erased.bytes()
    }

    fn recipe(&self, data: &Dataset) -> Recipe {
        let mut recipe = Recipe::scaled(&data.raw_inputs.names, Scale::NONE);
        recipe.inputs.extend(self.extras_in_use().map(Extra::recipe));
        recipe
    }

    fn renews(&self) -> bool {
        self.sampling.fresh
    }

    fn network_inputs(&self, raw: &[f64]) -> Vec<f32> {
        let mut inputs = vec![0.0; self.input_names().len()];
        self.write_inputs(raw[0] as f32, raw[raw.len() - 1] as f32, &mut inputs);
        inputs
    }

    fn subject(&self) -> Subject {
        Subject::Plane(self.ready)
    }

    fn portrait(&self, _: &Dataset, canvas: &mut Canvas) {
        let extent @ Extent { x_min, x_max, y_min, y_max } = self.extent();
        if !self.zones.is_empty() {
            let grid = Grid { extent, width: canvas.picture.width, height: canvas.picture.height };
            canvas.picture = zone_marks(&self.zones.cells(), &grid, &canvas.palette);
        }
        let radius = if self.points.len() < 30 { 3.5 } else { 1.6 };
        // The last points are the drawn ones.
        for &Point { x, y, value, .. } in
            &self.points[self.points.len().saturating_sub(Canvas::MOST_DOTS)..]
        {
            let class =
                if self.mode().has_classes() { value as usize } else { usize::from(value > 0.0) };
            canvas.dot(
                [(x - x_min) / (x_max - x_min), (y_max - y) / (y_max - y_min)],
                radius,
                class,
            );
        }
    }

    fn portray_answers(&self, _: &Dataset, model: &dyn Predictor, canvas: &mut Canvas) {
        self.draw_answers(model, canvas);
    }

    /// Rows drawn from paint come after the points, and have none to change.
    fn lots(&self) -> Option<Vec<Lot>> {
        Some(self.points.iter().map(|point| point.lot).collect())
    }

    fn holding_nothing_out(&self) -> Option<BoardEdit> {
        let sampling = Sampling { shares: Shares::NONE, ..self.sampling };
        Some(BoardEdit::Plane(PlaneEdit::Sampling(sampling)))
    }

    fn holds(&self, fact: &GoalFact) -> bool {
        match *fact {
            GoalFact::Plane(ready) => self.ready == ready,
            GoalFact::Painted => !self.zones.is_empty(),
            _ => false,
        }
    }

    fn first_query(&self) -> Option<Vec<f64>> {
        let spot = match self.ready {
            Ready::Line => [9.0, 0.0],
            Ready::Iris => [4.95, 1.62],
            Ready::And | Ready::Or | Ready::Xor => [0.8, 0.65],
            _ => [1.5, 1.4],
        };
        Some(spot[..self.mode().inputs()].to_vec())
    }

    fn is_continuous(&self) -> bool {
        true
    }
}
