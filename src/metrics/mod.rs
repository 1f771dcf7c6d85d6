//! Scores, the error history and the confusion matrix.
