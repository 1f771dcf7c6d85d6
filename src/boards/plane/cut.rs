//! The plane as the models see it.

use super::{PlaneBoard, PlaneMode};
use crate::boards::Canvas;
use crate::data::Scale;
use crate::map::{Axis, Cut, Extent, MapRequest};
use crate::models::Predictor;
use crate::slices::at_once;

impl PlaneBoard {
    pub fn cut(&self) -> Cut<'_> {
        let inputs = self.mode().inputs();
        let axis = |column| match column < inputs {
            true => Axis::Number { column, scale: Scale::NONE },
            false => Axis::Flat,
        };
        let reads_coordinates = inputs == 2 && self.extras_in_use().next().is_none();
        let write = |x, y, row: &mut [f32]| self.write_inputs(x, y, row);
        Cut {
            extent: self.extent(),
            colour_range: match self.mode() {
                PlaneMode::Classes | PlaneMode::Line => None,
                PlaneMode::Curve => Some([-2.0, 2.0]),
                PlaneMode::Surface => Some([-1.0, 1.0]),
            },
            axes: [axis(0), axis(1)],
            held: vec![0.0; inputs],
            inputs: if reads_coordinates { None } else { Some(Box::new(write)) },
        }
    }

    /// The model's curve, or its regions behind what the canvas has.
    pub(super) fn draw_answers(&self, model: &dyn Predictor, canvas: &mut Canvas) {
        if let Some(curve) = self.curve(model) {
            let Extent { y_min, y_max, .. } = self.extent();
            let spot = |at: usize| {
                let down = (y_max - f64::from(curve[at])) / (y_max - y_min);
                [at as f64 / (curve.len() - 1) as f64, down.clamp(-0.1, 1.1)]
            };
            return (1..curve.len()).for_each(|at| canvas.line(spot(at - 1), spot(at)));
        }
        // In a hurry, so that a very large network gets a coarser map.
        let side = canvas.side();
        let request = MapRequest { width: side, height: side, dark: false, hurry: Some(true) };
        if let Some(regions) = at_once(model.map(&self.cut(), request, &|| 0.0)) {
            canvas.underlay(regions);
        }
    }

    /// A model's answer at evenly spaced spots from the left edge to the right, in that mode.
    pub fn curve(&self, model: &dyn Predictor) -> Option<Vec<f32>> {
        let spots = if model.jumps() { 1201 } else { 301 };
        let cut = (self.mode() == PlaneMode::Curve).then(|| self.cut())?;
        let outputs = model.curve(&cut, spots)?;
        Some((0..spots).map(|spot| outputs.row(spot)[0]).collect())
    }
}
