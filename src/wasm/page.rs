//! What the panels shared by all boards read.

use super::Playground;
use super::convert::{Floats, give};
use super::pacer::now;
use crate::map::Palette;
use crate::metrics::CurvePoint;
use crate::playground::{DataSummary, Diagram, Result, Scores, Status};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A curve, column by column. A missing error is NaN.
#[derive(Serialize, Tsify)]
pub struct CurveColumns {
    steps: Floats,
    epochs: Floats,
    errors: [Floats; 3],
}

impl From<&[CurvePoint]> for CurveColumns {
    fn from(points: &[CurvePoint]) -> Self {
        let errors =
            |part: usize| points.iter().map(|at| at.errors[part].unwrap_or(f32::NAN)).collect();
        // Fewer examples can set the fraction of an epoch back, and an axis cannot go back.
        let epochs = points.iter().scan(0.0, |latest: &mut f32, at| {
            *latest = latest.max(at.epoch);
            Some(*latest)
        });
        Self {
            steps: points.iter().map(|at| at.step as f32).collect(),
            epochs: epochs.collect(),
            errors: [0, 1, 2].map(errors),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct PinnedCurve {
    sizes: Vec<usize>,
    rate: f32,
    curve: CurveColumns,
}

#[derive(Serialize, Tsify)]
pub struct Curves {
    current: CurveColumns,
    pinned: Vec<PinnedCurve>,
}

#[wasm_bindgen]
impl Playground {
    pub fn status(&self) -> Ts<Status> {
        give(&self.core.status())
    }

    #[wasm_bindgen(js_name = dataSummary)]
    pub fn data_summary(&self) -> Ts<DataSummary> {
        give(&self.core.data_summary())
    }

    pub fn scores(&self) -> Ts<Scores> {
        give(&self.core.scores().into())
    }

    /// The error history. It is kept from the first call on.
    pub fn curves(&mut self) -> Ts<Curves> {
        self.core.watch();
        let pinned = self.core.work().pinned.iter().map(|run| PinnedCurve {
            sizes: run.sizes.clone(),
            rate: run.rate,
            curve: run.curve.points().into(),
        });
        give(&Curves {
            current: self.core.curve_so_far().points().into(),
            pinned: pinned.collect(),
        })
    }

    /// `example` is a position in the batch on display.
    pub fn diagram(&self, example: usize) -> Ts<Diagram> {
        give(&self.core.diagram(example))
    }

    pub fn palette(&self, dark: bool) -> Ts<Palette> {
        give(&Palette::new(dark))
    }

    /// Sets out for a step of the run without waiting to get there: `advance` does the rest.
    pub fn scrub(&mut self, step: f64) -> Result<()> {
        self.core.scrub(step as u64)
    }

    /// Plays or rewinds for about `milliseconds`. Returns how long to wait before calling again,
    /// or nothing when there is no more to do.
    pub fn advance(&mut self, milliseconds: f64) -> Option<f64> {
        self.core.advance(&now, milliseconds)
    }
}
