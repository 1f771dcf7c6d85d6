//! The error as one or two weights vary, and the size of each layer's gradient.

use super::TakenStep;
use crate::data::{Dataset, Part};
use crate::models::network::{Link, Order, Parameter, Pass, Progress, Trainer, Training};
use crate::slices::{Work, spend};
use serde::Serialize;
use tsify::Tsify;

/// Multiplications allowed for a curve, a map, and the gradient sizes.
const SLICE_WORK: usize = 60_000_000;
const MAP_WORK: usize = 400_000_000;
const GRADIENT_WORK: usize = 10_000_000;
/// The points along a side of a map: the usual number, then that of a quick map.
const MAP_SIDES: [usize; 2] = [33, 19];
const FEWEST_EXAMPLES: usize = 8;
/// Past this cost of one example, even a quick map would take seconds.
const COSTLIEST_MAPPED: usize = 2_500_000;

/// The mean error on some rows, with a few weights set by hand.
struct Judge<'a> {
    trainer: Trainer,
    data: &'a Dataset,
    rows: &'a [u32],
}

impl Judge<'_> {
    /// Counts the penalty on these weights, so that the slope is the one that training follows.
    async fn error(&mut self, weights: &[(Parameter, f32)]) -> Option<f32> {
        let Trainer { network, training: Training { loss, l1, l2, .. }, .. } = &mut self.trainer;
        let mut penalty = 0.0;
        for &(at, value) in weights {
            network.set_link(at, Link::Free).and_then(|()| network.set(at, value)).ok()?;
            penalty += at.input.map_or(0.0, |_| *l1 * value.abs() + *l2 * value * value / 2.0);
        }
        let mut total = 0.0;
        network.errors(self.data, self.rows, *loss, &mut |error| total += f64::from(error)).await;
        Some((total / self.rows.len() as f64) as f32 + penalty).filter(|error| error.is_finite())
    }
}

fn spread([low, high]: [f32; 2], count: usize) -> impl Iterator<Item = f32> {
    (0..count).map(move |at| low + (high - low) * (at as f32 / (count - 1) as f32))
}

/// The error on a step's own examples, against one weight.
#[derive(Serialize, Tsify)]
pub struct ErrorSlice {
    pub range: [f32; 2],
    /// At evenly spaced weights.
    pub errors: Vec<f32>,
    /// The weight and the error, before the step and with this weight alone moved.
    pub from: [f32; 2],
    pub to: [f32; 2],
    /// The exact gradient. The error of a step neuron has no slope to follow.
    pub slope: Option<f32>,
}

impl ErrorSlice {
    /// `None` if the numbers overflow, or if the batch is too much work to go over again and again.
    pub async fn new(step: TakenStep<'_>, at: Parameter) -> Option<Self> {
        let (old, new) = (step.before.network.get(at).ok()?, step.after?.network.get(at).ok()?);
        let rows = step.pass.rows();
        let affordable = SLICE_WORK / step.before.network.example_cost() / rows.len();
        if affordable == 0 {
            return None;
        }
        let reach = (1.25 * (new - old).abs()).max(3.0);
        let range = [old - reach, old + reach];
        let mut judge = Judge { trainer: step.before.clone(), data: step.data, rows };
        let mut errors = Vec::new();
        for weight in spread(range, affordable.clamp(13, 49) | 1).chain([old, new]) {
            errors.push(judge.error(&[(at, weight)]).await?);
        }
        let (to, from) = ([new, errors.pop()?], [old, errors.pop()?]);
        let Training { l1, l2, .. } = step.before.training;
        let pull = at.input.filter(|_| old != 0.0).map_or(0.0, |_| l1 * old.signum() + l2 * old);
        let slope = step.exact_pass().as_ref().unwrap_or(step.pass).gradient(at) + pull;
        Some(Self { range, errors, from, to, slope: step.has_slope().then_some(slope) })
    }
}

/// The training error against two weights, with the others as they are now.
#[derive(Serialize, Tsify)]
pub struct ErrorMap {
    pub axes: [Parameter; 2],
    pub ranges: [[f32; 2]; 2],
    /// A row for each value of the second weight, from the lowest.
    pub errors: Vec<Vec<f32>>,
    /// The two weights through the run. The last point is the present.
    pub path: Vec<[f32; 2]>,
    /// How many training examples were used.
    pub examples: usize,
}

impl ErrorMap {
    pub async fn new(
        trainer: &Trainer,
        data: &Dataset,
        axes: [Parameter; 2],
        path: Vec<[f32; 2]>,
        hurry: bool,
    ) -> Option<Self> {
        if trainer.network.example_cost() > COSTLIEST_MAPPED {
            return None;
        }
        let all = data.parts.rows(Part::Train);
        let affordable = MAP_WORK / trainer.network.example_cost() / MAP_SIDES[0].pow(2);
        let count = affordable.max(FEWEST_EXAMPLES).min(all.len());
        let spaced = |at: usize| all[(at as u64 * all.len() as u64 / count as u64) as usize];
        let rows: Vec<u32> = (0..count).map(spaced).collect();
        let side = MAP_SIDES[usize::from(hurry || affordable < FEWEST_EXAMPLES)];
        let ranges = [0, 1].map(|axis| frame(path.iter().map(|point| point[axis])));
        let mut judge = Judge { trainer: trainer.clone(), data, rows: &rows };
        let mut errors = Vec::new();
        for second in spread(ranges[1], side) {
            let mut row = Vec::new();
            for first in spread(ranges[0], side) {
                row.push(judge.error(&[(axes[0], first), (axes[1], second)]).await?);
            }
            errors.push(row);
        }
        Some(Self { axes, ranges, errors, path, examples: count })
    }
}

/// Round bounds with a margin, so that the map holds still while the path grows.
fn frame(values: impl Iterator<Item = f32>) -> [f32; 2] {
    let [low, high] =
        values.fold([f32::MAX, f32::MIN], |[low, high], value| [low.min(value), high.max(value)]);
    let unit = libm::exp2f(libm::log2f((high - low).max(4.0) / 4.0).ceil());
    [((low / unit).floor() - 1.0) * unit, ((high / unit).ceil() + 1.0) * unit]
}

/// For each layer, the mean size of its weights' gradients, over many training examples at once.
/// It is 0 for a layer that has no weights.
pub fn gradient_sizes<'a>(trainer: &'a Trainer, data: &'a Dataset) -> Work<'a, Option<Vec<f32>>> {
    Box::pin(mean_gradients(trainer, data))
}

async fn mean_gradients(trainer: &Trainer, data: &Dataset) -> Option<Vec<f32>> {
    // Always the same examples, or the sizes would jump with each batch.
    let mut steady = trainer.clone();
    let batch = (GRADIENT_WORK / trainer.network.example_cost()).clamp(FEWEST_EXAMPLES, 1_000);
    steady.training = Training { batch, order: Order::Shuffled, rate: 0.0, ..trainer.training };
    steady.progress = Progress::default();
    let mut pass = Pass::default();
    steady.long_step(data, &mut pass).await.ok()?;
    let mut sizes = Vec::new();
    for (layer, weights) in trainer.network.layers().iter().enumerate() {
        let (mut total, mut count, shape) = (0.0, 0, weights.parameters());
        for neuron in 0..shape.neurons() {
            for input in (0..shape.inputs()).map(Some) {
                if weights.link(neuron, input) != Link::Cut {
                    total += f64::from(pass.gradient(Parameter { layer, neuron, input }).abs());
                    count += 1;
                }
            }
            // Each is far in memory from the last.
            spend(100 * shape.inputs()).await;
        }
        sizes.push((total / f64::from(count.max(1))) as f32);
    }
    Some(sizes)
}
