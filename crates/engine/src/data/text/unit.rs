use serde::{Deserialize, Serialize};
use tsify::Tsify;
use unicode_segmentation::UnicodeSegmentation;

/// What a token is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Unit {
    /// As a reader sees one: with its accents, and an emoji whole. A space is a letter too.
    #[default]
    Letter,
    /// A word, or a mark of punctuation. In a script without spaces, often a single sign.
    Word,
}

impl Unit {
    /// Shows `take` each token of a line, and whether a space that is no token comes before it.
    pub fn cut<'a>(self, line: &'a str, take: &mut dyn FnMut(&'a str, bool)) {
        if self == Self::Letter {
            return line.graphemes(true).for_each(|letter| take(letter, false));
        }
        for (at, run) in line.split_whitespace().enumerate() {
            for (within, word) in run.split_word_bounds().enumerate() {
                take(word, at > 0 && within == 0);
            }
        }
    }

    pub fn tokens(self, line: &str) -> Vec<&str> {
        let mut tokens = Vec::new();
        self.cut(line, &mut |token, _| tokens.push(token));
        tokens
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_what_a_reader_sees() {
        let letters = Unit::Letter.tokens("e\u{301}t 👩‍🚀🇫🇷नि");
        assert_eq!(letters, ["e\u{301}", "t", " ", "👩‍🚀", "🇫🇷", "नि"]);
    }

    #[test]
    fn punctuation_stands_apart_from_words() {
        let words = Unit::Word.tokens("L’été,\u{a0}peut-être 3,5 🐈 ! 猫が");
        assert_eq!(words, ["L’été", ",", "peut", "-", "être", "3,5", "🐈", "!", "猫", "が"]);
    }
}
