//! What every threshold would do, for two classes.

use super::Answers;
use serde::Serialize;
use tsify::Tsify;

/// More corners than this cannot be told apart on screen. The area is measured on all of them.
const MOST_DRAWN: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Roc {
    /// The false and the true positive rate, from the strictest threshold to the loosest.
    pub points: Vec<[f64; 2]>,
    pub area: f64,
}

impl Roc {
    /// For finding the class `positive`, 0 or 1. `None` unless there is a single output, and
    /// examples of both classes.
    pub fn of(answers: &Answers, positive: usize) -> Option<Self> {
        if answers.outputs.columns() != 1 || answers.class_names().is_empty() {
            return None;
        }
        // The lower the output, the likelier the first class.
        let sign = if positive == 0 { -1.0 } else { 1.0 };
        let scored = |(at, [truth, _]): (usize, [usize; 2])| {
            (sign * answers.outputs.row(at)[0], truth == positive)
        };
        Self::sweep(answers.verdicts().enumerate().map(scored).collect())
    }

    fn sweep(mut examples: Vec<(f32, bool)>) -> Option<Self> {
        let positives = examples.iter().filter(|(_, is_positive)| *is_positive).count();
        let totals = [examples.len() - positives, positives];
        if totals.contains(&0) {
            return None;
        }
        examples.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let (mut points, mut passed, mut area) = (vec![[0.0; 2]], [0_u32; 2], 0.0);
        for tied in examples.chunk_by(|a, b| a.0 == b.0) {
            for &(_, is_positive) in tied {
                passed[usize::from(is_positive)] += 1;
            }
            let [last, next] = [
                points[points.len() - 1],
                [0, 1].map(|side| f64::from(passed[side]) / totals[side] as f64),
            ];
            area += (next[0] - last[0]) * (next[1] + last[1]) / 2.0;
            points.push(next);
        }
        if points.len() > MOST_DRAWN {
            points = points
                .iter()
                .copied()
                .step_by(points.len().div_ceil(MOST_DRAWN))
                .chain([[1.0; 2]])
                .collect();
        }
        Some(Self { points, area })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{Dataset, Part, RawRows};
    use crate::math::Matrix;
    use crate::metrics::tests::reference;

    #[test]
    fn each_class_has_its_own_curve() {
        let inputs = RawRows { names: vec!["x".into()], values: vec![0.0; 4] };
        let (names, parts) = (vec!["a".into(), "b".into()], vec![Part::Train; 4].into());
        let data = Dataset::classified(inputs, &[0, 1, 0, 0], names, parts);
        let outputs = Matrix::from_fn(4, 1, |row, _| [0.9, 0.7, 0.4, 0.1][row]);
        let answers = Answers { data: &data, rows: vec![0, 1, 2, 3], outputs, threshold: 0.5 };
        let [first, second] = [0, 1].map(|class| Roc::of(&answers, class).unwrap().points);
        let (one, two) = (1.0 / 3.0, 2.0 / 3.0);
        assert_eq!(first, [[0.0, 0.0], [0.0, one], [0.0, two], [1.0, two], [1.0, 1.0]]);
        assert_eq!(second, [[0.0, 0.0], [one, 0.0], [one, 1.0], [two, 1.0], [1.0, 1.0]]);
    }

    #[test]
    fn the_curve_and_its_area_match_scikit_learn_with_tied_scores() {
        let roc = Roc::sweep(reference("scored")).unwrap();
        assert_eq!(roc.points, reference::<Vec<[f64; 2]>>("roc"));
        assert!((roc.area - reference::<f64>("area")).abs() < 1e-12);
        assert_eq!(Roc::sweep(vec![(0.5, true)]), None);
    }
}
