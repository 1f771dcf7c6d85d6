use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What a class, an input or an output is called.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(untagged)]
pub enum Name {
    /// Shown as it is: typed by the user, read from a file, or a symbol.
    Text(String),
    /// A key that the page words in the reader's language.
    Word { word: String },
}

impl Name {
    pub fn word(word: &str) -> Self {
        Self::Word { word: word.to_owned() }
    }

    /// `numbered("x", 0)` is "x₁".
    pub fn numbered(symbol: &str, index: usize) -> Self {
        let subscript = |digit: u8| char::from_u32(u32::from('₀') + u32::from(digit - b'0'));
        let number = (index + 1).to_string();
        Self::Text(symbol.chars().chain(number.bytes().filter_map(subscript)).collect())
    }

    /// A name for one more class.
    pub fn unused_letter(taken: &[Self]) -> Option<Self> {
        let mut letters = ('A'..='Z').skip(taken.len()).map(|letter| Self::Text(letter.into()));
        letters.find(|name| !taken.contains(name))
    }

    /// Whether giving `name` to the class at `at` would make it the twin of another.
    pub fn is_taken(classes: &[Self], at: usize, name: &str) -> bool {
        let has_name = |class: &Self| class.as_str() == name;
        !classes.get(at).is_some_and(has_name) && classes.iter().any(has_name)
    }

    pub fn as_str(&self) -> &str {
        let (Self::Text(text) | Self::Word { word: text }) = self;
        text
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_may_keep_its_own_name_but_not_take_another() {
        let classes = ["A".into(), "A".into(), Name::word("cats")];
        assert!(Name::is_taken(&classes, 0, "cats") && Name::is_taken(&classes, 2, "A"));
        assert!(!Name::is_taken(&classes, 1, "A") && !Name::is_taken(&classes, 1, "B"));
    }
}
