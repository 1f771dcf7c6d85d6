//! Which classes a model takes for which, and the ratios read from that.

use super::Answers;
use crate::data::{Name, Task, class_of};
use serde::Serialize;
use tsify::Tsify;

/// Each pattern of output bits counts as a class, and six bits make 64 of them.
const MOST_BITS: usize = 6;
const MOST_CLASSES: usize = 1 << MOST_BITS;
const MOST_LISTED: usize = 500;

/// The examples in one cell of the matrix.
#[derive(Serialize, Tsify)]
pub struct CellExamples {
    count: usize,
    /// The first of them.
    rows: Vec<u32>,
}

impl Answers<'_> {
    /// Empty when there are no classes to confuse, or too many for a matrix.
    pub fn class_names(&self) -> Vec<Name> {
        let outputs = self.data.targets.columns();
        match self.data.task {
            Task::Classes if outputs <= MOST_CLASSES => self.data.class_names.clone(),
            Task::Bits if outputs <= MOST_BITS => (0..1 << outputs)
                .map(|pattern| Name::Text(format!("{pattern:0outputs$b}")))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn class(&self, values: &[f32], threshold: f32) -> usize {
        match self.data.task {
            Task::Bits => {
                values.iter().fold(0, |bits, &bit| bits << 1 | usize::from(bit >= threshold))
            }
            _ => class_of(values, threshold),
        }
    }

    /// The true and the predicted class of each example.
    pub fn verdicts(&self) -> impl Iterator<Item = [usize; 2]> {
        self.each().map(|(row, outputs)| {
            [self.class(self.data.targets.row(row), 0.5), self.class(outputs, self.threshold)]
        })
    }

    pub fn cell(&self, truth: usize, predicted: usize) -> CellExamples {
        let cell = self.verdicts().zip(&self.rows).filter(|(at, _)| *at == [truth, predicted]);
        let mut rows: Vec<u32> = cell.map(|(_, &row)| row).collect();
        let count = rows.len();
        rows.sort_unstable();
        rows.truncate(MOST_LISTED);
        CellExamples { count, rows }
    }
}

/// A fraction, kept as its two counts. It is undefined when `whole` is 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Ratio {
    pub part: usize,
    pub whole: usize,
}

/// One class against all the others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassRatios {
    pub true_positives: usize,
    pub false_positives: usize,
    pub false_negatives: usize,
    pub true_negatives: usize,
    pub precision: Ratio,
    pub recall: Ratio,
    pub specificity: Ratio,
    pub f1: Ratio,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Confusion {
    pub names: Vec<Name>,
    /// `counts[true class][predicted class]`.
    pub counts: Vec<Vec<usize>>,
    pub accuracy: Ratio,
    pub classes: Vec<ClassRatios>,
}

impl Confusion {
    pub fn of(answers: &Answers) -> Option<Self> {
        let names = answers.class_names();
        (!names.is_empty()).then(|| Self::count(names, answers.verdicts()))
    }

    fn count(names: Vec<Name>, verdicts: impl Iterator<Item = [usize; 2]>) -> Self {
        let mut counts = vec![vec![0; names.len()]; names.len()];
        for [truth, predicted] in verdicts {
            counts[truth][predicted] += 1;
        }
        let total: usize = counts.iter().flatten().sum();
        let ratios = |class: usize| {
            let hits = counts[class][class];
            let actual: usize = counts[class].iter().sum();
            let predicted: usize = counts.iter().map(|row| row[class]).sum();
            let true_negatives = total + hits - actual - predicted;
            ClassRatios {
                true_positives: hits,
                false_positives: predicted - hits,
                false_negatives: actual - hits,
                true_negatives,
                precision: Ratio { part: hits, whole: predicted },
                recall: Ratio { part: hits, whole: actual },
                specificity: Ratio { part: true_negatives, whole: total - actual },
                f1: Ratio { part: 2 * hits, whole: actual + predicted },
            }
        };
        let classes: Vec<ClassRatios> = (0..names.len()).map(ratios).collect();
        let right = classes.iter().map(|class| class.true_positives).sum();
        Self { names, counts, accuracy: Ratio { part: right, whole: total }, classes }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::metrics::tests::reference;

    fn count(truth: &[usize], predicted: &[usize], classes: usize) -> Confusion {
        let verdicts = truth.iter().zip(predicted).map(|(&truth, &predicted)| [truth, predicted]);
        Confusion::count(vec!["class".into(); classes], verdicts)
    }

    #[test]
    fn a_worked_example() {
        let truth = [2, 0, 2, 2, 0, 1, 1, 2, 2, 0, 1, 2];
        let confusion = count(&truth, &[0, 0, 2, 1, 0, 2, 1, 0, 2, 0, 2, 2], 3);
        assert_eq!(confusion.counts, [[3, 0, 0], [0, 1, 2], [2, 1, 3]]);
        assert_eq!(confusion.accuracy, Ratio { part: 7, whole: 12 });
    }

    #[test]
    fn ratios_match_scikit_learn_even_where_undefined() {
        let (truth, predicted): (Vec<usize>, Vec<usize>) =
            (reference("truth"), reference("predicted"));
        let classes = count(&truth, &predicted, 5).classes;
        let column = |ratio: fn(&ClassRatios) -> Ratio| -> Vec<Option<f64>> {
            let value = |Ratio { part, whole }| (whole > 0).then(|| part as f64 / whole as f64);
            classes.iter().map(ratio).map(value).collect()
        };
        let expected = reference::<Vec<Option<f64>>>;
        assert_eq!(column(|class| class.precision), expected("precision"));
        assert_eq!(column(|class| class.recall), expected("recall"));
        assert_eq!(column(|class| class.specificity), expected("specificity"));
        assert_eq!(column(|class| class.f1), expected("f1"));
        assert!(expected("precision").contains(&None));
    }
}
