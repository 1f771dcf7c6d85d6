use super::{Loss, Network};
use crate::data::{Dataset, Part, Task};
use crate::metrics::{Score, is_right};

/// `None` if the part is empty, or if the examples do not have the network's shape.
pub fn score(
    network: &Network,
    data: &Dataset,
    part: Part,
    loss: Loss,
    threshold: f32,
) -> Option<Score> {
    let rows = data.parts.rows(part);
    let shape = (data.inputs.columns(), data.targets.columns());
    if rows.is_empty() || shape != (network.inputs(), network.outputs()) {
        return None;
    }
    let (mut total, mut correct) = (0.0, 0);
    network.judge(data, rows, loss, |row, answer, error| {
        total += f64::from(error);
        correct +=
            usize::from(is_right(data.task, answer, data.targets.row(row as usize), threshold));
    });
    let error = (total / rows.len() as f64) as f32;
    Some(Score {
        count: rows.len(),
        error: error.min(f32::INFINITY),
        correct: (data.task != Task::Values).then_some(correct),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::network::Activation;
    use crate::models::network::tests::{examples, single_layer};

    #[test]
    fn each_task_has_its_own_idea_of_right() {
        let copy = single_layer(&[&[1.0, 0.0], &[0.0, 1.0]], Activation::Identity);
        let answers = [[0.75, 0.5], [0.75, 0.25], [0.0, 0.25]];
        let found = |task, threshold| {
            let data = examples(task, &answers, &[[1.0, 0.0]; 3]);
            assert_eq!(score(&copy, &data, Part::Test, Loss::Absolute, threshold), None);
            score(&copy, &data, Part::Train, Loss::Absolute, threshold).unwrap()
        };
        assert_eq!(found(Task::Values, 0.5), Score { count: 3, error: 2.5 / 3.0, correct: None });
        assert_eq!(found(Task::Classes, 0.5).correct, Some(2));
        assert_eq!(found(Task::Bits, 0.5).correct, Some(1));
        assert_eq!(found(Task::Bits, 0.6).correct, Some(2));
    }

    #[test]
    fn the_error_is_infinite_when_sums_overflow() {
        let huge = single_layer(&[&[f32::MAX, f32::MAX]], Activation::Identity);
        let data = examples(Task::Values, &[[2.0, -2.0]], &[[0.0]]);
        assert_eq!(
            score(&huge, &data, Part::Train, Loss::Squared, 0.5).unwrap().error,
            f32::INFINITY
        );
    }
}
