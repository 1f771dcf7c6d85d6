use super::{Extra, PlaneBoard, PlaneError, PlaneMode, Point, Ready, Sampling, hundredths};
use crate::boards::{BoardError, Editable, Effect, Intent};
use crate::data::{Lot, Name, Part, Shares};
use crate::math::{Purpose, Random, sort_by};
use crate::models::network::Network;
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

impl Editable for PlaneBoard {
    type Edit = PlaneEdit;

    fn edit(&mut self, edit: PlaneEdit, _: &Network) -> Result<Effect, BoardError> {
        match edit {
            PlaneEdit::Ready(ready) => return Ok(self.start(ready)),
            PlaneEdit::Sampling(sampling) => return Ok(self.resample(sampling)?),
            PlaneEdit::Extra { extra, on } => {
                self.extras.retain(|&other| other != extra);
                self.extras.extend(on.then_some(extra));
                sort_by(&mut self.extras, Ord::cmp);
            }
            PlaneEdit::Place { at, value } => self.place(at, value),
            PlaneEdit::Spray { at: [x, y], radius, value } => {
                let mut random =
                    Random::new(self.sampling.seed, Purpose::Spray, self.points.len() as u32);
                let mut offset = || radius * 0.5 * random.normal().clamp(-2.0, 2.0);
                self.place([x + offset(), y + offset()], value);
            }
            PlaneEdit::Move { point, to } => {
                let [x, y] = self.free_spot(to);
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
                self.erase_points(from, to, radius);
                self.brush(from, to, radius, None);
            }
            PlaneEdit::Clear => (self.points, self.zones, self.erased) = Default::default(),
            PlaneEdit::AddClass => self.classes.extend(Name::unused_letter(&self.classes)),
            PlaneEdit::RenameClass { class, name } => {
                let class = self.existing(class)?;
                if Name::is_taken(&self.classes, class, name.trim()) {
                    return Err(PlaneError::PlaneClassTaken.into());
                }
                self.classes[class] = name.trim().into();
            }
            PlaneEdit::RemoveClass(class) => self.remove_class(self.existing(class)?),
        }
        Ok(Effect::CarryOn)
    }

    fn intent(edit: &PlaneEdit) -> Intent {
        use PlaneEdit::*;
        match edit {
            Ready(_) | Clear => Intent::Replace,
            Sampling(_) | Extra { .. } => Intent::Set,
            _ => Intent::Make,
        }
    }

    fn set_lot(&mut self, row: usize, lot: Lot) -> Result<(), BoardError> {
        self.points.get_mut(row).ok_or(PlaneError::NoSuchPoint)?.lot = lot;
        Ok(())
    }
}

impl PlaneBoard {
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

    fn place(&mut self, at: [f64; 2], value: f64) {
        let [x, y] = self.free_spot(at);
        let value = match self.mode() {
            PlaneMode::Curve => 0.0,
            PlaneMode::Surface => hundredths(value),
            PlaneMode::Classes | PlaneMode::Line => value,
        };
        let alike =
            |point: &&Point| point.drawn && self.group_of(point.value) == self.group_of(value);
        let lot = Lot::next(self.points.iter().filter(alike).map(|point| point.lot));
        self.points.push(Point { x, y, value, lot, drawn: true });
    }

    /// Snaps a spot, and steps aside from the paint's held-out examples, which cannot change part.
    fn free_spot(&self, at: [f64; 2]) -> [f64; 2] {
        let [x, y] = self.snap(at);
        let mut held_out = self.painted_points(0);
        held_out.retain(|point| point.y == y && point.part(self.sampling.shares) != Part::Train);
        let mut near = [0.0, 0.01, -0.01, 0.02, -0.02].map(|by| self.snap([x + by, y])).into_iter();
        near.find(|spot| held_out.iter().all(|point| point.x != spot[0])).unwrap_or([x, y])
    }

    fn brush(&mut self, from: [f64; 2], to: [f64; 2], radius: f64, class: Option<usize>) {
        let (from, to, radius) = (self.to_unit(from), self.to_unit(to), self.unit_length(radius));
        self.zones.edit(|cells| cells.brush(from, to, radius, class));
    }

    fn remove_class(&mut self, class: usize) {
        let first = self.first_number(class);
        if first < self.ready_class_count() {
            self.removed_classes.push(first);
            self.removed_classes.sort_unstable();
        }
        self.classes.remove(class);
        self.zones.edit(|cells| cells.remove_class(class));
        self.points.retain(|point| point.value != class as f64);
        for point in self.points.iter_mut().filter(|point| point.value > class as f64) {
            point.value -= 1.0;
        }
    }
}
