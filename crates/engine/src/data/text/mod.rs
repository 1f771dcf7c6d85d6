//! Texts as examples: each line is cut into tokens, and each token is guessed from those before it.

mod corpus;
mod ready;
mod unit;
mod vocabulary;

pub use corpus::{Corpus, TextError};
pub use ready::ReadyText;
pub use unit::Unit;
pub use vocabulary::{END, Token, Vocabulary};
