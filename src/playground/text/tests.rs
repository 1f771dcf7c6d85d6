//! The Text board, through the playground.
