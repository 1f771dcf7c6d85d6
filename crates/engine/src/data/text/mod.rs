//! Texts as examples: each line is cut into tokens, and each token is guessed from those before it.

mod accents;
mod corpus;
mod ready;
mod unit;
mod vocabulary;
mod windows;

pub use corpus::{Corpus, TextError};
pub use ready::{ReadyText, TextKind};
pub use unit::Unit;
pub use vocabulary::{END, Token, Vocabulary};
pub use windows::Windows;
