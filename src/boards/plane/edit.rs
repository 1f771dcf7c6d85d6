use super::{Extra, PlaneBoard, PlaneError, PlaneMode, Point, Ready, Sampling, hundredths};
use crate::boards::Effect;
use crate::data::{Lot, Name, Shares, Zones};
use crate::math::{Purpose, Random, distance_to_segment};
use serde::Deserialize;
use tsify::Tsify;

/// Spots and radii are in the plane's own units. A `value` is a class, or a height on a surface.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum PlaneEdit {
    Ready(Ready),
    Sampling(Sampling),
    Extra { extra: Extra, on: bool },
    Place { at: [f64; 2], value: f64 },
    Spray { at: [f64; 2], radius: f64, value: f64 },
    Move { point: usize, to: [f64; 2] },
    Brush { from: [f64; 2], to: [f64; 2], radius: f64, class: usize },
    Fill { at: [f64; 2], class: usize },
    Erase { from: [f64; 2], to: [f64; 2], radius: f64 },
    Clear,
    AddClass,
    RenameClass { class: usize, name: String },
    RemoveClass(usize),
}

impl PlaneBoard {
    pub fn edit(&mut self, edit: PlaneEdit) -> Result<Effect, PlaneError> {
        match edit {
            PlaneEdit::Ready(ready) => return Ok(self.start(ready)),
            PlaneEdit::Sampling(sampling) => return self.resample(sampling),
            PlaneEdit::Extra { extra, on } => {
                self.extras.retain(|&other| other != extra);
                self.extras.extend(on.then_some(extra));
                self.extras.sort();
            }
            PlaneEdit::Place { at, value } => self.place(at, value),
            PlaneEdit::Spray { at: [x, y], radius, value } => {
                let mut random =
                    Random::new(self.sampling.seed, Purpose::Spray, self.points.len() as u32);
                let mut offset = || radius * 0.5 * random.normal().clamp(-2.0, 2.0);
                self.place([x + offset(), y + offset()], value);
            }
            PlaneEdit::Move { point, to } => {
                let [x, y] = self.snap(to);
                let point = self.points.get_mut(point).ok_or(PlaneError::NoSuchPoint)?;
                *point = Point { x, y, drawn: true, ..*point };
            }
            PlaneEdit::Brush { from, to, radius, class } => {
                self.brush(from, to, radius, Some(self.existing(class)?));
            }
            PlaneEdit::Fill { at, class } => {
                let (at, class) = (self.to_unit(at), self.existing(class)?);
                self.zones.edit(|cells| cells.fill(at, class));
            }
            PlaneEdit::Erase { from, to, radius } => {
                // The points of a renewed epoch are not the stored ones that the eraser meets.
                self.sampling.fresh &= self.points.iter().all(|point| point.drawn);
                self.points
                    .retain(|point| distance_to_segment([point.x, point.y], from, to) > radius);
                self.brush(from, to, radius, None);
            }
            PlaneEdit::Clear => (self.points, self.zones) = (Vec::new(), Zones::default()),
            PlaneEdit::AddClass => self.classes.extend(Name::unused_letter(&self.classes)),
            PlaneEdit::RenameClass { class, name } => {
                let class = self.existing(class)?;
                self.classes[class] = name.trim().into();
            }
            PlaneEdit::RemoveClass(class) => self.remove_class(self.existing(class)?),
        }
        Ok(Effect::CarryOn)
    }

    fn existing(&self, class: usize) -> Result<usize, PlaneError> {
        (class < self.classes.len()).then_some(class).ok_or(PlaneError::NoSuchPlaneClass)
    }

    fn start(&mut self, ready: Ready) -> Effect {
        let shares = match (self.ready.is_tiny(), ready.is_tiny()) {
            (_, true) => Shares::NONE,
            (true, false) => Shares::default(),
            (false, false) => self.sampling.shares,
        };
        *self = Self::ready(ready, Sampling { shares, ..self.sampling }, self.extras.clone());
        Effect::Restart
    }

    fn resample(&mut self, sampling: Sampling) -> Result<Effect, PlaneError> {
        sampling.check()?;
        let old = std::mem::replace(&mut self.sampling, sampling);
        let redraw =
            (old.count, old.noise, old.seed) != (sampling.count, sampling.noise, sampling.seed);
        // After Clear only the paint is left to draw from.
        if redraw && self.ready.shape().is_some() && self.points.iter().any(|point| !point.drawn) {
            let mut points = self.ready_points();
            points.retain(|point| self.holds(point));
            points.extend(self.points.iter().filter(|point| point.drawn));
            self.points = points;
        }
        // Drawing again also deals the examples out again between training and test.
        let is_new_split = redraw || old.shares != sampling.shares;
        Ok(if is_new_split { Effect::NewWeights } else { Effect::CarryOn })
    }

    fn place(&mut self, at: [f64; 2], value: f64) {
        let [x, y] = self.snap(at);
        let value = match self.mode() {
            PlaneMode::Curve => 0.0,
            PlaneMode::Surface => hundredths(value),
            PlaneMode::Classes | PlaneMode::Line => value,
        };
        let alike =
            |point: &&Point| point.drawn && self.group_of(point.value) == self.group_of(value);
        let lot = Lot::after(self.points.iter().filter(alike).count());
        self.points.push(Point { x, y, value, lot, drawn: true });
    }

    fn brush(&mut self, from: [f64; 2], to: [f64; 2], radius: f64, class: Option<usize>) {
        let radius = radius / (self.extent().x_max - self.extent().x_min);
        let (from, to) = (self.to_unit(from), self.to_unit(to));
        self.zones.edit(|cells| cells.brush(from, to, radius, class));
    }

    fn remove_class(&mut self, class: usize) {
        self.classes.remove(class);
        self.zones.edit(|cells| cells.remove_class(class));
        self.points.retain(|point| point.value != class as f64);
        for point in self.points.iter_mut().filter(|point| point.value > class as f64) {
            point.value -= 1.0;
            // The ready shape would draw it again under its old number.
            point.drawn = true;
        }
    }
}
