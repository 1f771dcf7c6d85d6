//! What the panels shared by all boards read.

use super::{Floats, views};
use crate::boards::Tab;
use crate::map::Palette;
use crate::metrics::CurvePoint;
use crate::playground::{DataSummary, Playground, Scores, Status};
use serde::Serialize;
use tsify::Tsify;

views! {
    RunView {
        Status() -> Status = Playground::status;
        Tabs() -> Vec<Tab> = |_| Tab::ALL.to_vec();
        DataSummary() -> DataSummary = Playground::data_summary;
        /// The network's. On a large set they start from a sample, which `survey` extends.
        ScoresSoFar() -> Scores = |playground: &Playground| Scores::from(playground.scores_so_far());
        /// An example's values as they were given.
        RawRow(row: usize) -> Option<Vec<f64>> = raw_row;
        /// The error history. It is kept from the first time that it is asked for.
        Curves() -> Curves = curves;
        Palette(dark: bool) -> Palette = |_, dark| Palette::new(dark);
        /// Whether a few steps give the bits that they should, as this browser has compiled them.
        ComputesRightly() -> bool = |_| crate::explain::computes_rightly();
    }
}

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

fn curves(playground: &mut Playground) -> Curves {
    playground.watch();
    let pinned = playground.work().pinned.iter().map(|run| PinnedCurve {
        sizes: run.sizes.clone(),
        rate: run.rate,
        curve: run.curve.points().into(),
    });
    Curves { current: playground.curve_so_far().points().into(), pinned: pinned.collect() }
}

fn raw_row(playground: &Playground, row: usize) -> Option<Vec<f64>> {
    let data = playground.data();
    (row < data.len()).then(|| data.raw_input(row))
}
