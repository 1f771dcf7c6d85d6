mod long_step;

use super::error::{NetworkError, Result, require};
use super::optimiser::{Moments, Update};
use super::{Moment, Network, Parameter, Pass, Progress, Training, backpropagation};
use crate::data::pixels::Warp;
use crate::data::{Dataset, Part};
use crate::math::{Purpose, Random};
use serde::{Deserialize, Serialize};

/// A network in training. With the examples, it decides every later step to the bit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trainer {
    pub network: Network,
    pub training: Training,
    /// For the order of the examples.
    pub seed: u32,
    #[serde(default)]
    pub progress: Progress,
    #[serde(default)]
    moments: Moments,
}

impl Trainer {
    /// A number that is not finite never becomes so again, so looking now and then is enough.
    const STEPS_BETWEEN_CHECKS: u64 = 1_024;
    /// Steps are counted in JavaScript numbers too, which are exact up to 2^53.
    const MOST_STEPS: u64 = 1 << 52;

    pub fn new(network: Network, training: Training, seed: u32) -> Self {
        Self { network, training, seed, progress: Progress::default(), moments: Moments::default() }
    }

    /// Puts the next `batch` examples into `pass`, and returns how many there are.
    #[inline(always)]
    fn take_examples(&self, data: &Dataset, pass: &mut Pass, batch: usize) -> usize {
        let count = self.choose_examples(data, pass, batch);
        data.gather_inputs(&pass.rows[..count], &mut pass.values.inputs);
        if data.is_varied {
            self.vary(data, pass);
        }
        data.gather_targets(&pass.rows[..count], &mut pass.targets);
        count
    }

    #[cold]
    fn vary(&self, data: &Dataset, pass: &mut Pass) {
        let mut random = Random::new(self.seed, Purpose::Warps, self.progress.step as u32);
        for (copy, &row) in pass.values.inputs.rows_mut().zip(&pass.rows) {
            Warp::drawn(&mut random).apply(data.shape(), data.inputs.row(row as usize), copy);
        }
    }

    /// Learns from the `count` examples that went forward, and moves on.
    #[inline(always)]
    fn backward<const ALONE: bool>(&mut self, pass: &mut Pass, count: usize) {
        let bias = self.network.has_bias();
        let update =
            Update { training: &self.training, rate: self.rate(), share: 1.0 / count as f32, bias };
        self.moments.begin_step(self.training.optimiser);
        backpropagation::learn::<ALONE>(&mut self.network, pass, count, &update, &mut self.moments);
        self.progress.advance(count, pass.examples);
    }

    /// Runs the next batch forward, into `pass`.
    pub fn propagate(&self, data: &Dataset, pass: &mut Pass) -> Result {
        self.prepare(data, pass)?;
        self.forward_batch(data, pass);
        pass.pending = Some(self.progress);
        Ok(())
    }

    /// Learns from the batch just propagated. After any edit, propagate again first.
    pub fn learn(&mut self, pass: &mut Pass) -> Result {
        self.training.check(&self.network)?;
        let fresh = pass.pending == Some(self.progress) && pass.fits(&self.network);
        require(fresh, NetworkError::NotPropagated)?;
        self.unless_diverging(pass, Self::backward_batch)?;
        pass.pending = None;
        Ok(())
    }

    /// `count` times `propagate` and `learn`. If training diverges, it stops at the last finite step.
    pub fn step(&mut self, data: &Dataset, pass: &mut Pass, count: u64) -> Result {
        self.prepare(data, pass)?;
        let (mut left, mut stride) = (count, Self::STEPS_BETWEEN_CHECKS);
        while left > 0 {
            let steps = left.min(stride);
            match self.unless_diverging(pass, |trainer, pass| trainer.run(data, pass, steps)) {
                Ok(()) => left -= steps,
                Err(error) if steps == 1 => return Err(error),
                Err(_) => stride = steps / 2,
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn run(&mut self, data: &Dataset, pass: &mut Pass, steps: u64) {
        for _ in 0..steps {
            if self.training.batch == 1 {
                // The same code, compiled a second time without its loops over the batch.
                self.take_examples(data, pass, 1);
                backpropagation::propagate::<true>(&self.network, &mut pass.values, 1);
                self.backward::<true>(pass, 1);
            } else {
                self.forward_batch(data, pass);
                self.backward_batch(pass);
            }
        }
    }

    #[inline(never)]
    fn forward_batch(&self, data: &Dataset, pass: &mut Pass) {
        let count = self.take_examples(data, pass, self.training.batch);
        pass.values.propagate(&self.network, count);
    }

    #[inline(never)]
    fn backward_batch(&mut self, pass: &mut Pass) {
        self.backward::<false>(pass, pass.rows.len());
    }

    /// Takes `work` back if it leaves a number that is not finite.
    fn unless_diverging(
        &mut self,
        pass: &mut Pass,
        work: impl FnOnce(&mut Self, &mut Pass),
    ) -> Result {
        self.moments.fit(&self.network, self.training.optimiser);
        pass.snapshot.save(self);
        work(self, pass);
        let finite = self.network.layers.iter().all(|layer| layer.parameters().matrix.is_finite());
        if finite && self.moments.is_finite() {
            return Ok(());
        }
        pass.snapshot.restore(self);
        Err(NetworkError::Diverged)
    }

    fn prepare(&self, data: &Dataset, pass: &mut Pass) -> Result {
        pass.pending = None;
        self.training.check(&self.network)?;
        let examples = data.parts.rows(Part::Train).len();
        require(examples > 0, NetworkError::NoExamples)?;
        let (inputs, outputs) = (data.inputs.columns(), data.targets.columns());
        let fits = (inputs, outputs) == (self.network.inputs(), self.network.outputs());
        require(fits, NetworkError::ExamplesMismatch { inputs, outputs })?;
        pass.fit(&self.network, self.training.batch.min(examples))?;
        pass.examples = examples;
        pass.judge = Some((self.training.loss, self.network.last().activation()));
        Ok(())
    }

    /// Returns how many there are: the last batch of an epoch may be short.
    #[inline(always)]
    fn choose_examples(&self, data: &Dataset, pass: &mut Pass, batch: usize) -> usize {
        let order = self.training.order;
        let rows = data.parts.rows(Part::Train);
        let places = pass.schedule.of_epoch(order, self.seed, self.progress.epoch, rows.len());
        let ahead = &places[self.progress.start(rows.len())..];
        let count = ahead.len().min(batch).max(1);
        pass.rows.resize(count, 0);
        for (row, &place) in pass.rows.iter_mut().zip(&ahead[..count]) {
            *row = rows[place as usize];
        }
        if let Some(chosen) = self.progress.chosen.filter(|&row| (row as usize) < data.len()) {
            pass.rows[0] = chosen;
        }
        count
    }

    pub fn steps_left_in_epoch(&self, data: &Dataset) -> u64 {
        match data.parts.rows(Part::Train).len() {
            0 => 0,
            examples => (examples - self.progress.start(examples))
                .div_ceil(self.training.batch.max(1)) as u64,
        }
    }

    /// The rate of the next step, after decay.
    pub fn rate(&self) -> f32 {
        self.training.rate / (1.0 + self.training.decay * self.progress.epoch as f32)
    }

    pub fn moment(&self, at: Parameter) -> Result<Moment> {
        self.network.get(at)?;
        Ok(self.moments.of(&self.network, self.training.optimiser, at))
    }

    pub fn forget_moments(&mut self) {
        self.moments = Moments::default();
    }

    /// For a trainer that was loaded. Its network has checked itself.
    pub fn check(&self) -> Result {
        self.training.check(&self.network)?;
        require(
            self.progress.step <= Self::MOST_STEPS && self.moments.is_valid(),
            NetworkError::TrainerState,
        )
    }

    /// Roughly the memory that a clone takes.
    pub fn bytes(&self) -> usize {
        let layers =
            self.network.layers.iter().map(|layer| size_of_val(layer) + layer.parameters().bytes());
        let moments = self.moments.lists().map(|list| size_of_val(&list[..]));
        size_of::<Self>() + layers.chain(moments).sum::<usize>()
    }
}

/// All that steps change, in a buffer that is used again.
#[derive(Clone, Debug, Default)]
pub(super) struct Snapshot {
    numbers: Vec<f32>,
    corrections: [f64; 2],
    progress: Progress,
}

impl Snapshot {
    fn save(&mut self, trainer: &mut Trainer) {
        (self.progress, self.corrections) = (trainer.progress, *trainer.moments.corrections_mut());
        self.numbers.clear();
        Self::lists(trainer).for_each(|list| self.numbers.extend_from_slice(list));
    }

    fn restore(&self, trainer: &mut Trainer) {
        (trainer.progress, *trainer.moments.corrections_mut()) = (self.progress, self.corrections);
        let mut rest = &self.numbers[..];
        for list in Self::lists(trainer) {
            list.copy_from_slice(&rest[..list.len()]);
            rest = &rest[list.len()..];
        }
    }

    fn lists(trainer: &mut Trainer) -> impl Iterator<Item = &mut [f32]> {
        let layers = trainer.network.layers.iter_mut();
        let parameters = layers
            .map(|layer| bytemuck::cast_slice_mut(layer.parameters_mut().matrix.vectors_mut()));
        parameters.chain(trainer.moments.lists_mut().map(Vec::as_mut_slice))
    }
}
