//! The neighbours as a `Predictor`.

use super::Neighbourhood;
use crate::data::Dataset;
use crate::map::{Axis, Clock, Cut, MapRequest, Picture};
use crate::math::Matrix;
use crate::metrics::Answers;
use crate::models::Predictor;
use crate::slices::Work;

/// The distances that a paced map may take before it gives way to a coarser one.
const MAP_EFFORT: usize = 40_000_000;

/// The map does not change while a network trains beside it or the query moves, so it is kept.
pub(super) struct KeptMap {
    /// The columns of its axes, the held row, and the range of its colours.
    cut: ([Option<usize>; 2], Vec<f64>, Option<[f32; 2]>),
    request: MapRequest,
    picture: Picture,
}

impl Predictor for Neighbourhood {
    fn outputs(&self, raw: &[f64]) -> Option<Vec<f32>> {
        self.model.outputs(raw).ok()
    }

    fn cost(&self) -> usize {
        3 * self.model.count() * (self.model.units().len() + 8)
    }

    /// From the vote on display, whose values have not been through 32 bits.
    fn answer(&self, _: &Dataset, raw: &[f64]) -> Option<Vec<f64>> {
        Some(self.rank(raw.to_vec()).ok()?.verdict.answer.clone())
    }

    fn answers<'d>(&self, data: &'d Dataset, wanted: &[u32]) -> Answers<'d> {
        let (mut rows, mut values) = (Vec::new(), Vec::new());
        let mut add = |row: u32, outputs: &[f32]| {
            rows.push(row);
            values.extend_from_slice(outputs);
        };
        if std::ptr::eq(data, &*self.data) {
            let (survey, mut is_wanted) = (self.survey(), vec![false; data.len()]);
            wanted.iter().for_each(|&row| is_wanted[row as usize] = true);
            for &row in survey.answered().iter().filter(|&&row| is_wanted[row as usize]) {
                add(row, survey.outputs().row(row as usize));
            }
        } else {
            for &row in wanted {
                self.outputs(data.raw_inputs.row(row as usize)).inspect(|found| add(row, found));
            }
        }
        let width = self.data.targets.columns();
        let outputs = Matrix::from_fn(rows.len(), width, |at, output| values[at * width + output]);
        Answers { data, rows, outputs, threshold: self.threshold() }
    }

    fn progress(&self) -> f64 {
        self.survey().answered().len() as f64 / self.data.len() as f64
    }

    fn advance(&self) {
        self.survey_slice();
    }

    fn map<'a>(
        &'a self,
        cut: &'a Cut,
        request: MapRequest,
        now: Clock<'a>,
    ) -> Work<'a, Option<Picture>> {
        Box::pin(async move { Some(self.regions(cut, request, now).await) })
    }

    fn curve(&self, cut: &Cut, spots: usize) -> Option<Matrix> {
        self.model.curve(cut, spots)
    }

    fn jumps(&self) -> bool {
        true
    }
}

impl Neighbourhood {
    async fn regions(&self, cut: &Cut<'_>, request: MapRequest, now: Clock<'_>) -> Picture {
        let key = (cut.axes.each_ref().map(Axis::column), cut.held.clone(), cut.colour_range);
        // A map drawn at rest also serves a hurried request.
        let at_rest = MapRequest { hurry: request.hurry.and(Some(false)), ..request };
        let serves =
            |kept: &&KeptMap| kept.cut == key && [request, at_rest].contains(&kept.request);
        if let Some(kept) = self.kept_map.borrow().as_ref().filter(serves) {
            return kept.picture.clone();
        }
        let (cost, start) = ((500 + 100 * self.model.settings().k) as f64, now());
        let effort = request.hurry.map_or(usize::MAX, |_| MAP_EFFORT);
        let (grid, palette) = (self.pacer.grid(request, cut.extent, cost), request.palette());
        let drawn = self.model.regions(cut, &grid, &palette, effort).await;
        self.pacer.note(&grid, cost, now() - start);
        let picture = drawn.unwrap_or_else(|_| Picture::new(1, 1));
        let kept = request.hurry.map(|_| KeptMap { cut: key, request, picture: picture.clone() });
        self.kept_map.replace(kept);
        picture
    }
}
