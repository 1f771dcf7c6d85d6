use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum NeighboursError {
    #[error("k must be a whole number from 1 to {most}, not {k}")]
    KOutOfRange { k: usize, most: usize },
    #[error("there are no training examples to look for neighbours among")]
    NoNeighbours,
    #[error("k is {k}, but the number of training examples is only {count}")]
    KAboveCount { k: usize, count: usize },
    #[error("the query has {found} values, but each example has {expected}")]
    QueryLength { expected: usize, found: usize },
    #[error("value {index} of the query is not a number, or is too large to measure a distance")]
    QueryValue { index: usize },
}
