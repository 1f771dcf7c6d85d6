//! Coloured zones painted on the unit square.

use crate::math::distance_to_segment;
use serde::{Deserialize, Serialize};

/// A position with both coordinates in `0..1`, from the bottom left corner.
pub type UnitSpot = [f64; 2];

/// The paint, stored as runs of `(ink, length)` because every undo entry keeps a copy.
/// Ink 0 is bare paper, and ink `n` is class `n - 1`. No runs means no paint.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Zones(Vec<(u8, u32)>);

impl Zones {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    /// Whether the runs cover the square exactly, with inks of `classes` classes.
    pub fn is_valid(&self, classes: usize) -> bool {
        let cells: u64 = self.0.iter().map(|&(_, length)| u64::from(length)).sum();
        (self.is_empty() || cells == (SIDE * SIDE) as u64)
            && self.0.iter().all(|&(ink, _)| usize::from(ink) <= classes)
    }

    pub fn cells(&self) -> Cells {
        let mut inks = Vec::with_capacity(SIDE * SIDE);
        for &(ink, length) in &self.0 {
            inks.resize(inks.len() + length as usize, ink);
        }
        inks.resize(SIDE * SIDE, 0);
        Cells(inks)
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Cells)) {
        let mut cells = self.cells();
        change(&mut cells);
        self.0 = cells.0.chunk_by(u8::eq).map(|run| (run[0], run.len() as u32)).collect();
        if let [(0, _)] = self.0[..] {
            self.0.clear();
        }
    }
}

const SIDE: usize = 256;

/// The paint, cell by cell.
pub struct Cells(Vec<u8>);

impl Cells {
    pub fn class_at(&self, spot: UnitSpot) -> Option<usize> {
        usize::from(self.0[index(spot)]).checked_sub(1)
    }

    /// A round brush dragged in a straight line. No class erases.
    pub fn brush(&mut self, from: UnitSpot, to: UnitSpot, radius: f64, class: Option<usize>) {
        let cells_near = |axis: usize| {
            cell(from[axis].min(to[axis]) - radius)..=cell(from[axis].max(to[axis]) + radius)
        };
        let centre = |cell: usize| (cell as f64 + 0.5) / SIDE as f64;
        for row in cells_near(1) {
            for column in cells_near(0) {
                if distance_to_segment([centre(column), centre(row)], from, to) <= radius {
                    self.0[row * SIDE + column] = ink(class);
                }
            }
        }
    }

    /// Floods the connected patch under `spot`.
    pub fn fill(&mut self, spot: UnitSpot, class: usize) {
        let (old, new) = (self.0[index(spot)], ink(Some(class)));
        let mut edge = if old == new { Vec::new() } else { vec![index(spot)] };
        while let Some(at) = edge.pop() {
            if self.0[at] == old {
                self.0[at] = new;
                edge.extend((at % SIDE > 0).then(|| at - 1));
                edge.extend((at % SIDE < SIDE - 1).then_some(at + 1));
                edge.extend(at.checked_sub(SIDE));
                edge.extend((at + SIDE < SIDE * SIDE).then_some(at + SIDE));
            }
        }
    }

    /// Wipes a class, and renumbers those after it.
    pub fn remove_class(&mut self, class: usize) {
        let removed = ink(Some(class));
        for ink in &mut self.0 {
            *ink = if *ink == removed { 0 } else { *ink - u8::from(*ink > removed) };
        }
    }
}

fn ink(class: Option<usize>) -> u8 {
    class.map_or(0, |class| class as u8 + 1)
}

fn cell(coordinate: f64) -> usize {
    ((coordinate * SIDE as f64) as usize).min(SIDE - 1)
}

fn index([x, y]: UnitSpot) -> usize {
    cell(y) * SIDE + cell(x)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fill_stops_at_a_brush_stroke() {
        let mut zones = Zones::default();
        zones.edit(|cells| cells.brush([0.5, 0.0], [0.5, 1.0], 0.02, Some(0)));
        zones.edit(|cells| cells.fill([0.1, 0.5], 2));
        let cells = zones.cells();
        assert_eq!([0.0, 0.5, 0.9].map(|x| cells.class_at([x, 0.99])), [Some(2), Some(0), None]);
        assert!(zones.is_valid(3) && !zones.is_valid(2));
    }

    #[test]
    fn erasing_everything_leaves_no_runs() {
        let mut zones = Zones::default();
        zones.edit(|cells| cells.fill([0.5, 0.5], 1));
        zones.edit(|cells| cells.brush([0.5, 0.5], [0.5, 0.5], 1.0, None));
        assert!(zones.is_empty());
    }
}
