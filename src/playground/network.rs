//! The network of the open board, as a `Predictor`.

use super::chores::{Topic, Wait};
use super::training::SHORT_WORK;
use super::{Playground, WIDEST_DRAWN};
use crate::data::{Dataset, Part, Task};
use crate::map::{Clock, Cut, MapRequest, Picture};
use crate::math::Matrix;
use crate::metrics::{Answers, Score};
use crate::models::Predictor;
use crate::models::network::map::{network_regions, neuron_maps, pixel_cost};
use crate::models::network::{Activation, Loss, Scoring, Trainer};
use crate::slices::Work;
use std::cell::RefCell;
use std::rc::Rc;

/// As many as a page of a gallery. They are all answered at once, whatever the scoring has
/// reached, unless that too would be long.
const FEW_ROWS: usize = 200;

pub(super) struct OpenNetwork<'a>(pub &'a Playground);

impl Predictor for OpenNetwork<'_> {
    fn outputs(&self, raw: &[f64]) -> Option<Vec<f32>> {
        let inputs = self.0.board().source().network_inputs(raw);
        self.0.network().trace(&inputs).pop().map(|last| last.outputs)
    }

    fn cost(&self) -> usize {
        let network = self.0.network();
        let neurons: usize = network.layers().iter().map(|layer| layer.size()).sum();
        // An activation, or preparing an input, takes longer than a multiplication.
        network.multiplications() + 8 * neurons + 80 * network.inputs()
    }

    fn answers<'d>(&self, data: &'d Dataset, rows: &[u32]) -> Answers<'d> {
        if data.text.is_some() {
            return Answers::none(data);
        }
        let network = self.0.network();
        let is_ours = std::ptr::eq(data, self.0.data.as_ref());
        let are_few = rows.len() <= FEW_ROWS && self.0.work_of(rows.len()) <= SHORT_WORK;
        let (rows, outputs) = if is_ours && !are_few {
            let Some(scoring) = self.0.scoring() else { return Answers::none(data) };
            scoring.borrow().outputs_of(rows)
        } else {
            (rows.to_vec(), network.predict_rows(&data.inputs, rows))
        };
        Answers { data, rows, outputs, threshold: self.threshold() }
    }

    fn threshold(&self) -> f32 {
        self.0.network_threshold()
    }

    fn progress(&self) -> f64 {
        self.0.scoring().map_or(0.0, |scoring| scoring.borrow().progress())
    }

    fn advance(&self) {
        let Trainer { network, training, .. } = self.0.trainer();
        if let Some(scoring) = self.0.scoring_after(Wait::ToTheEnd) {
            scoring.borrow_mut().advance(network, &self.0.data, training.loss);
        }
    }

    fn score(&self, part: Part) -> Option<Score> {
        self.0.scoring()?.borrow().so_far(&self.0.data, part, self.threshold())
    }

    fn map<'a>(
        &'a self,
        cut: &'a Cut,
        request: MapRequest,
        now: Clock<'a>,
    ) -> Work<'a, Option<Picture>> {
        let (network, pacer) = (self.0.network(), &self.0.pacer);
        Box::pin(async move {
            let (shading, cost, start) =
                (cut.shading(self.threshold()), pixel_cost(network), now());
            let (grid, palette) = (pacer.grid(request, cut.extent, cost), request.palette());
            let map =
                network_regions(network, &grid, shading, &palette, cut.inputs.as_deref()).await;
            pacer.note(&grid, cost, now() - start);
            Some(map)
        })
    }

    fn curve(&self, cut: &Cut, spots: usize) -> Option<Matrix> {
        let mut inputs = Matrix::zeros(spots, self.0.network().inputs());
        for (row, place) in inputs.rows_mut().zip(cut.places_across(spots)) {
            cut.write_inputs(place as f32, 0.0, row);
        }
        Some(self.0.network().predict(&inputs))
    }
}

impl Playground {
    fn scoring(&self) -> Option<Rc<RefCell<Scoring>>> {
        self.scoring_after(Wait::AsAsked)
    }

    pub(super) fn scoring_after(&self, wait: Wait) -> Option<Rc<RefCell<Scoring>>> {
        self.chore(Topic::Scoring, wait, async |it: &Self| {
            RefCell::new(Scoring::sampled(it.network(), &it.data, it.trainer().training.loss).await)
        })
    }

    pub(super) fn has_present_scoring(&self) -> bool {
        self.done::<RefCell<Scoring>>(&Topic::Scoring).is_some()
    }

    /// Does a slice of what `scores` would wait for, and says whether none is left.
    pub(super) fn prepare_scores(&self) -> bool {
        let Trainer { network, training, .. } = self.trainer();
        if (self.data.len() as u64) * (network.example_cost() as u64) <= SHORT_WORK / 4 {
            return true;
        }
        let Some(scoring) = self.scoring_after(Wait::OneSlice) else { return false };
        let mut scoring = scoring.borrow_mut();
        scoring.answer(network, &self.data, training.loss, network.handful());
        scoring.progress() >= 1.0
    }

    /// The network on all the training, validation and test examples, however long that takes.
    pub fn scores(&self) -> [Option<Score>; 3] {
        let network = OpenNetwork(self);
        while network.progress() < 1.0 {
            network.advance();
        }
        self.scores_so_far()
    }

    pub fn scores_so_far(&self) -> [Option<Score>; 3] {
        Part::ALL.map(|part| OpenNetwork(self).score(part))
    }

    /// On the first slice alone, so that it is quick and does not depend on the clock.
    pub(super) fn sampled_scores(&self) -> [Option<Score>; 3] {
        let (scoring, threshold) = (self.scoring(), self.network_threshold());
        Part::ALL.map(|part| {
            scoring.as_ref()?.borrow().sample(self.network(), &self.data, part, threshold)
        })
    }

    /// The output from which the network says 1. The user sets it only for a single output.
    pub fn network_threshold(&self) -> f32 {
        if self.network().outputs() == 1 { self.choices().threshold } else { 0.5 }
    }

    /// A tile for each neuron: a column for the inputs, then one for each layer.
    pub async fn neuron_maps(&self, cut: &Cut<'_>, tile: MapRequest, now: Clock<'_>) -> Picture {
        let (network, shading) = (self.network(), cut.shading(self.network_threshold()));
        // Each tile is coloured too, and the big map has first call on the frame.
        let (cost, start) = (8.0 * pixel_cost(network), self.working_time(now));
        let (grid, palette) = (self.pacer.grid(tile, cut.extent, cost), tile.palette());
        let inputs = |x, y, row: &mut [f32]| cut.write_inputs(x, y, row);
        let maps = neuron_maps(network, &grid, shading, &palette, WIDEST_DRAWN, &inputs).await;
        self.pacer.note(&grid, cost, self.working_time(now) - start);
        maps
    }

    /// For a regression, the error that the network would have if it gave these answers.
    pub(super) fn error_as_network(&self, answers: &Answers) -> Option<f64> {
        let (data, loss, count) = (answers.data, self.trainer().training.loss, answers.rows.len());
        let error = |(row, outputs)| {
            f64::from(loss.error(Activation::Identity, outputs, outputs, data.targets.row(row)))
        };
        // Cross-entropy is worked out from a neuron's sums, which answers do not have.
        let applies = data.task == Task::Values && loss != Loss::CrossEntropy && count > 0;
        applies.then(|| answers.each().map(error).sum::<f64>() / count as f64)
    }
}
