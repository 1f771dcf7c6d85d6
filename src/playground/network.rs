//! The network of the open board, as a `Predictor`.

use super::{Playground, WIDEST_DRAWN};
use crate::data::{Dataset, Part, Task};
use crate::map::{Clock, Cut, MapRequest, Picture};
use crate::math::Matrix;
use crate::metrics::{Answers, Score};
use crate::models::Predictor;
use crate::models::network::map::{network_regions, neuron_maps, pixel_cost};
use crate::models::network::{Activation, Loss, Scoring, Trainer};
use std::cell::RefCell;

/// As many as a page of a gallery. They are all answered at once, whatever the scoring has reached.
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
        let (rows, outputs) = match is_ours && rows.len() > FEW_ROWS {
            true => self.0.scoring().borrow().outputs_of(rows),
            false => (rows.to_vec(), network.predict_rows(&data.inputs, rows)),
        };
        Answers { data, rows, outputs, threshold: self.threshold() }
    }

    fn threshold(&self) -> f32 {
        self.0.network_threshold()
    }

    fn progress(&self) -> f64 {
        self.0.with_latest_scoring(Scoring::progress)
    }

    fn advance(&self) {
        let Trainer { network, training, .. } = self.0.trainer();
        self.0.scoring().borrow_mut().advance(network, &self.0.data, training.loss);
    }

    fn score(&self, part: Part) -> Option<Score> {
        self.0.with_latest_scoring(|scoring| scoring.so_far(&self.0.data, part, self.threshold()))
    }

    fn map(&self, cut: &Cut, request: MapRequest, now: Clock) -> Option<Picture> {
        let (network, shading) = (self.0.network(), cut.shading(self.threshold()));
        Some(self.0.pacer.draw(request, cut.extent, pixel_cost(network), now, &|grid, palette| {
            network_regions(network, grid, shading, palette, cut.inputs.as_deref())
        }))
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
    pub(super) fn scoring(&self) -> &RefCell<Scoring> {
        let Trainer { network, training, .. } = self.trainer();
        self.derived.scoring.get_or_init(|| Scoring::new(network, &self.data, training.loss).into())
    }

    /// While Play runs on a long text, the curve's last point stands for the present: scoring each
    /// frame would take as long as training.
    pub(super) fn lagging_scoring(&self) -> Option<&Scoring> {
        self.player
            .scored
            .as_ref()
            .filter(|_| self.player.playing && self.derived.scoring.get().is_none())
    }

    fn with_latest_scoring<T>(&self, read: impl FnOnce(&Scoring) -> T) -> T {
        match self.lagging_scoring() {
            Some(scoring) => read(scoring),
            None => read(&self.scoring().borrow()),
        }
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
        let (scoring, threshold) = (self.scoring().borrow(), self.network_threshold());
        Part::ALL.map(|part| scoring.sample(self.network(), &self.data, part, threshold))
    }

    /// The output from which the network says 1. The user sets it only for a single output.
    pub fn network_threshold(&self) -> f32 {
        if self.network().outputs() == 1 { self.choices().threshold } else { 0.5 }
    }

    /// A tile for each neuron: a column for the inputs, then one for each layer.
    pub fn neuron_maps(&self, cut: &Cut, tile: MapRequest, now: Clock) -> Picture {
        let (network, shading) = (self.network(), cut.shading(self.network_threshold()));
        // Each tile is coloured too, and the big map has first call on the frame.
        let cost = 8.0 * pixel_cost(network);
        self.pacer.draw(tile, cut.extent, cost, now, &|grid, palette| {
            let inputs = |x, y, row: &mut [f32]| cut.write_inputs(x, y, row);
            neuron_maps(network, grid, shading, palette, WIDEST_DRAWN, inputs)
        })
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
