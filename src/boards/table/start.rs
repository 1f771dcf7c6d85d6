//! The settings that each model starts a table with.

use crate::boards::{Starter, Suggestions};
use crate::data::{Dataset, Task};
use crate::models::network::{Activation, Optimiser, Training};

/// From this many rows there is more to learn than a network small enough to draw can hold.
const MANY_ROWS: usize = 1_000;
/// More inputs than this move a neuron's sum too far in one step, so the rate is lowered.
const MANY_INPUTS: f32 = 30.0;

/// Settings that learn within seconds, and then stay where they are however long Play runs.
pub fn starter(data: &Dataset) -> Starter {
    use Optimiser::{Adam, Descent};
    // Adam takes a far outlier in its stride, where plain descent would diverge.
    let (neurons, optimiser, rate, batch, penalty) = match data.task {
        _ if data.len() >= MANY_ROWS => (64, Adam, 0.003, 16, 0.6),
        Task::Values => (10, Adam, 0.003, 1, 0.4),
        _ if data.targets.columns() > 6 => (32, Descent, 0.03, 1, 1.5),
        _ => (10, Descent, 0.03, 1, 1.5),
    };
    let halving_steps = if optimiser == Adam { 2_500.0 } else { 4_000.0 };
    // Unlike tanh, ReLU goes on rising past the largest training row. The leak keeps so few
    // neurons from falling silent.
    let mut starter = Starter::usual(data, &[(neurons, Activation::LeakyRelu)]);
    let (rows, inputs) = (data.len().max(1) as f32, data.inputs.columns() as f32);
    starter.training = Training {
        optimiser,
        batch,
        rate: rounded(rate * (MANY_INPUTS / inputs).min(1.0).sqrt()),
        // Late steps stop jolting the weights, and a few rows are not learnt by heart.
        decay: rounded(rows / batch as f32 / halving_steps),
        l2: rounded(penalty / rows),
        ..starter.training
    };
    starter
}

/// To one significant digit, as a person would set it.
fn rounded(value: f32) -> f32 {
    format!("{value:.0e}").parse().unwrap_or(value)
}

pub fn suggestions(data: &Dataset) -> Suggestions {
    /// With fewer, five neighbours would be much of the table.
    const ROWS_FOR_FIVE: usize = 20;
    let usual = Suggestions::default();
    // Real rows are noisy, and three neighbours are easily swayed.
    let k = if data.len() >= ROWS_FOR_FIVE { 5 } else { usual.k };
    Suggestions { k, scaled_neighbours: has_mixed_units(data), ..usual }
}

/// Whether some inputs are so much wider than others that raw distances would overlook those.
fn has_mixed_units(data: &Dataset) -> bool {
    /// Among the iris's lengths, all in centimetres, the widest range is 2.5 times the narrowest.
    const WIDEST_ALIKE: f64 = 3.0;
    const FEWEST_PIXELS: usize = 9;
    let inputs = &data.raw_inputs;
    let widen = |(low, high): (f64, f64), value: f64| (low.min(value), high.max(value));
    let empty = (f64::INFINITY, f64::NEG_INFINITY);
    let mut ranges = vec![empty; inputs.columns()];
    for row in 0..inputs.rows() {
        for (range, &value) in ranges.iter_mut().zip(inputs.row(row)) {
            *range = widen(*range, value);
        }
    }
    ranges.retain(|(low, high)| low < high);
    let widths: Vec<f64> = ranges.iter().map(|(low, high)| high - low).collect();
    let (narrowest, widest) = widths.iter().copied().fold(empty, widen);
    // Most pixels go from paper to ink. Scaling would blow up the few that hardly vary.
    let (paper, ink) = ranges.iter().flat_map(|&(low, high)| [low, high]).fold(empty, widen);
    let full = widths.iter().filter(|&&width| 2.0 * width >= ink - paper).count();
    let are_pixels = widths.len() >= FEWEST_PIXELS && 2 * full > widths.len();
    widest > WIDEST_ALIKE * narrowest && !are_pixels
}
