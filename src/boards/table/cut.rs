//! A plot as the models see it.

use super::plot::{Plot, PlotOverlay};
use crate::boards::WithCells;
use crate::data::{Feature, Scale, Task};
use crate::map::{Axis, Cut, Extent};
use crate::models::Predictor;

const UNIT_SQUARE: Extent = Extent { x_min: 0.0, x_max: 1.0, y_min: 0.0, y_max: 1.0 };
const CURVE_SPOTS: usize = 201;

impl Plot<'_> {
    pub fn cut(&self) -> Cut<'_> {
        let held = self.ready.query_of(&self.held);
        let scaled = self.ready.prepared.scaled(&held);
        let write = move |x: f32, y: f32, row: &mut [f32]| {
            row.copy_from_slice(&scaled);
            for ((axis, input), place) in self.axes.iter().zip(self.inputs).zip([x, y]) {
                let Some((fitted, first)) = input else { continue };
                let values = fitted.scaled(axis.cell_at(place.into()));
                row[first..].iter_mut().zip(values).for_each(|(cell, value)| *cell = value as f32);
            }
        };
        let as_output = |end| self.data.target_scales[0].apply(end) as f32;
        let is_regression = self.data.task == Task::Values;
        Cut {
            extent: UNIT_SQUARE,
            colour_range: is_regression.then(|| self.colour_range().map(as_output)),
            axes: [self.cut_axis(0), self.cut_axis(1)],
            held,
            inputs: Some(Box::new(write)),
        }
    }

    fn cut_axis(&self, at: usize) -> Axis<'_> {
        let (axis, Some((fitted, column))) = (&self.axes[at], self.inputs[at]) else {
            return Axis::Flat;
        };
        if !axis.text && fitted.features == [Feature::Value] {
            let scale = Scale { offset: axis.low, factor: axis.high - axis.low };
            return Axis::Number { column, scale };
        }
        let values = Box::new(|place| fitted.unscaled(axis.cell_at(place)).collect());
        Axis::Coded { column, values }
    }

    /// The heights of a model's answer from the left edge to the right, if the plot has a curve.
    pub fn curve(&self, model: &dyn Predictor) -> Option<Vec<f32>> {
        let cut = (self.overlay() == PlotOverlay::Curve).then(|| self.cut())?;
        let outputs = model.curve(&cut, CURVE_SPOTS)?;
        Some((0..CURVE_SPOTS).map(|spot| self.height(outputs.row(spot))).collect())
    }
}
