//! Why training has stopped short. It is read off the curve, at steps that double, so it does not
//! depend on the clock, does not flicker, and changes nothing.

use super::Playground;
use super::chores::{Topic, Wait};
use crate::data::{Dataset, Part};
use crate::explain::{StuckNeuron, stuck_neurons};
use crate::models::network::{Activation, Layer, Loss, Optimiser};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// Steps since the last edit: before a fault in the network's design is named, and before anything is.
const SOONEST: u64 = 512;
const PATIENCE: u64 = 16_384;
const FEWEST_EPOCHS: u64 = 8;
/// The curve is flat if twice the steps leave this share of the error.
const FLAT: f32 = 0.93;
/// Shares of the error of always giving the mean: nothing was learnt, and too little was.
const NOTHING: f32 = 0.75;
const TOO_LITTLE: f32 = 0.4;
/// From this many hidden layers, depth alone can stop training.
const DEEP: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Stall {
    SmallRate,
    LargeRate,
    /// The neurons of a hidden layer have the same weights, and so learn the same thing.
    Twins,
    /// No hidden layer bends the inputs.
    Straight,
    Deep,
    NoBiases,
    /// The network is drawn, so only its maker can give it more.
    Sketch,
    Plateau,
}

impl Playground {
    pub fn stall(&self) -> Option<Stall> {
        // In a lesson the failure is often the point, and the lesson has its own words for it.
        // On a text, most of the error is there to stay.
        if self.is_in_lesson() || self.data.text.is_some() {
            return None;
        }
        let (span, error) = self.plateau()?;
        let score = self.sampled_scores()[0]?;
        if score.correct.is_some_and(|correct| correct * 20 >= score.count * 19) {
            return None;
        }
        let (loss, output) = (self.trainer().training.loss, self.network().last().activation());
        let guess = error_of_the_mean(&self.data, loss, output);
        let is_early = span < PATIENCE;
        let least = guess * if is_early { NOTHING } else { TOO_LITTLE };
        if guess == 0.0 || error < least || score.error < least / 2.0 {
            return None;
        }
        self.cause().filter(|cause| !is_early || matches!(cause, Stall::Twins | Stall::Straight))
    }

    /// The steps that were judged, and their later mean error, if it is flat.
    fn plateau(&self) -> Option<(u64, f32)> {
        let (timeline, now) = (&self.state.open.timeline, self.work().run.step());
        let edits = timeline.edits_after(0).map(|edit| edit.step()).take_while(|&step| step <= now);
        let edited = edits.last().unwrap_or(0);
        let span = 1 << (now - edited).checked_ilog2()?;
        let epoch = self.data.parts.rows(Part::Train).len().div_ceil(self.trainer().training.batch);
        if span < SOONEST.max(FEWEST_EPOCHS * epoch as u64) {
            return None;
        }
        let points = self.work().curve.as_ref()?.points();
        let mean = |from: u64, to: u64| {
            let [from, to] = [from, to].map(|at| points.partition_point(|p| p.step < edited + at));
            let total: Option<f32> = points[from..to].iter().map(|point| point.errors[0]).sum();
            total.filter(|_| to > from).map(|total| total / (to - from) as f32)
        };
        let (earlier, later) = (mean(span / 4, span / 2)?, mean(span / 2, span)?);
        (later >= FLAT * earlier).then_some((span, later))
    }

    fn cause(&self) -> Option<Stall> {
        let (network, rate, usual) = (self.network(), self.trainer().rate(), self.usual_rate()?);
        let (_, hidden) = network.layers().split_last()?;
        // A pooling bends its inputs too.
        let is_straight =
            |layer: &Layer| layer.has_weights() && layer.activation() == Activation::Identity;
        Some(match () {
            () if rate <= usual / 30.0 => Stall::SmallRate,
            () if self.has_blocked_layer() && rate < usual * 10.0 => return None,
            () if self.board().source().draws_network() && rate < usual * 10.0 => Stall::Sketch,
            () if self.board().source().draws_network() => Stall::LargeRate,
            () if hidden.iter().all(is_straight) => Stall::Straight,
            () if hidden.iter().any(is_all_twins) => Stall::Twins,
            () if rate >= usual * 10.0 => Stall::LargeRate,
            () if hidden.iter().filter(|layer| layer.has_weights()).count() >= DEEP => Stall::Deep,
            () if !network.has_bias() => Stall::NoBiases,
            () => Stall::Plateau,
        })
    }

    pub fn stuck_neurons(&self) -> Rc<Vec<StuckNeuron>> {
        let search = async |it: &Self| stuck_neurons(it.network(), &it.data).await;
        self.chore(Topic::StuckNeurons, Wait::AsAsked, search).unwrap_or_default()
    }

    /// A layer of steps or of dead neurons, which the calculation already explains and mends.
    fn has_blocked_layer(&self) -> bool {
        let stuck = self.stuck_neurons();
        let is_blocked = |(at, layer): (usize, &Layer)| {
            matches!(layer.activation(), Activation::Step | Activation::Relu)
                && stuck.iter().filter(|one| one.layer == at).count()
                    == layer.parameters().neurons()
        };
        self.network().layers().iter().enumerate().any(is_blocked)
    }

    /// The board's own rate, or a common one if the user chose another kind of optimiser.
    pub(super) fn usual_rate(&self) -> Option<f32> {
        let suggested = self.board().source().trainer(&self.data, 0).ok()?.training;
        let is_adam = [self.trainer().training, suggested].map(|t| t.optimiser == Optimiser::Adam);
        Some(match is_adam {
            [true, false] => 0.01,
            [false, true] => 0.05,
            _ => suggested.rate,
        })
    }
}

fn is_all_twins(layer: &Layer) -> bool {
    let weights = layer.parameters();
    let is_twin =
        |neuron| (0..weights.inputs()).all(|at| layer.weight(neuron, at) == layer.weight(0, at));
    weights.neurons() > 1 && (1..weights.neurons()).all(is_twin)
}

/// The training error of a network that ignores its inputs and answers the mean target.
fn error_of_the_mean(data: &Dataset, loss: Loss, output: Activation) -> f32 {
    let rows = data.parts.rows(Part::Train);
    let count = rows.len() as f64;
    let surprise = |share: f64| if share > 0.0 { -share * libm::log(share) } else { 0.0 };
    let of_output = |column: usize| {
        let targets = rows.iter().map(|&row| f64::from(data.targets.row(row as usize)[column]));
        let mean = targets.clone().sum::<f64>() / count;
        let misses = targets.map(|target| (target - mean).abs());
        match loss {
            Loss::Squared => misses.map(|miss| 0.5 * miss * miss).sum::<f64>() / count,
            Loss::Absolute => misses.sum::<f64>() / count,
            Loss::CrossEntropy if output == Activation::Softmax => surprise(mean),
            Loss::CrossEntropy => surprise(mean) + surprise(1.0 - mean),
        }
    };
    (0..data.targets.columns()).map(of_output).sum::<f64>() as f32
}
