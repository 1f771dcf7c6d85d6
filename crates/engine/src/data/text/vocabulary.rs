//! The tokens of a text, numbered.

use super::{Unit, accents};
use crate::math::{Random, sort_by_key};
use std::collections::HashMap;

#[tsify::declare]
pub type Token = u16;

/// It ends each line, and fills the window before a line starts.
pub const END: Token = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct Vocabulary {
    unit: Unit,
    /// The end of a line, then the commonest first. Those from `common` on are rare.
    entries: Vec<Entry>,
    common: usize,
    places: HashMap<Box<str>, usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Entry {
    text: Box<str>,
    count: u32,
    /// How much more often it touches the word before it than it is spaced from it. Then, the same
    /// for the word after it.
    touches: [i32; 2],
}

impl Vocabulary {
    /// With the end of a line, and the token that rare ones share.
    pub const MOST_TOKENS: usize = 1_000;
    /// A token is rare when it comes less than once in this many.
    const RARITY: u32 = 20_000;
    /// What the shared token is called. No letter or word can be this.
    pub const RARE: &str = "<rare>";

    /// Also gives all the tokens of the lines, with an `END` after each line.
    pub(super) fn of(lines: &[&str], unit: Unit) -> (Self, Vec<Token>) {
        let end = Entry { text: "\n".into(), count: lines.len() as u32, ..Entry::default() };
        let (mut entries, mut seen, mut stream) = (vec![end], HashMap::new(), Vec::new());
        for line in lines {
            let mut last: Option<usize> = None;
            unit.cut(line, &mut |text, is_spaced| {
                let at = *seen.entry(text).or_insert_with(|| {
                    entries.push(Entry { text: text.into(), ..Entry::default() });
                    entries.len() - 1
                });
                entries[at].count += 1;
                if let Some(last) = last.replace(at).filter(|_| unit == Unit::Word) {
                    let touch = if is_spaced { -1 } else { 1 };
                    entries[at].touches[0] += touch * i32::from(entries[last].is_word());
                    entries[last].touches[1] += touch * i32::from(entries[at].is_word());
                }
                stream.push(at as u32);
            });
            stream.push(END.into());
        }

        let mut order: Vec<usize> = (0..entries.len()).collect();
        sort_by_key(&mut order[1..], |&at| std::cmp::Reverse(entries[at].count));
        let least = stream.len() as u32 / Self::RARITY;
        let frequent = 1 + order[1..].partition_point(|&at| entries[at].count > least);
        let common = frequent.min(Self::MOST_TOKENS - 1);
        let mut tokens = vec![END; entries.len()];
        (0..).zip(&order).for_each(|(rank, &at)| tokens[at] = common.min(rank) as Token);

        let entries: Vec<Entry> =
            order.iter().map(|&at| std::mem::take(&mut entries[at])).collect();
        let places = entries.iter().zip(0..).map(|(entry, at)| (entry.text.clone(), at)).collect();
        let stream = stream.iter().map(|&at| tokens[at as usize]).collect();
        (Self { unit, entries, common, places }, stream)
    }

    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// The number of tokens.
    pub fn size(&self) -> usize {
        self.entries.len().min(self.common + 1)
    }

    /// The token that rare ones share, if there are any.
    pub fn rare(&self) -> Option<Token> {
        (self.common < self.entries.len()).then_some(self.common as Token)
    }

    /// The letters or words that share it, with their counts.
    pub fn rare_ones(&self) -> impl Iterator<Item = (&str, u32)> {
        self.entries[self.common..].iter().map(|entry| (&*entry.text, entry.count))
    }

    pub fn name(&self, token: Token) -> &str {
        if self.rare() == Some(token) { Self::RARE } else { &self.entries[usize::from(token)].text }
    }

    /// How many times it comes in the text.
    pub fn count(&self, token: Token) -> u32 {
        match self.rare() == Some(token) {
            true => self.rare_ones().map(|(_, count)| count).sum(),
            false => self.entries[usize::from(token)].count,
        }
    }

    /// `None` for a letter or a word that the text never has, even without its capitals.
    pub fn find(&self, text: &str) -> Option<Token> {
        let place = self.places.get(text).or_else(|| self.places.get(&*text.to_lowercase()));
        place.map(|&at| at.min(self.common) as Token)
    }

    /// One that the text never has counts as rare, or else as a blank.
    pub fn read(&self, text: &str) -> Token {
        self.find(text).or(self.rare()).unwrap_or(END)
    }

    /// The last `context` tokens of the start of a line.
    pub fn window(&self, start: &str, context: usize) -> Vec<Token> {
        let mut window = vec![END; context];
        window.extend(self.unit.tokens(start).into_iter().map(|text| self.read(text)));
        window.split_off(window.len() - context)
    }

    /// What a token is written as. The shared token becomes one of its own, by their counts.
    pub fn spell(&self, token: Token, random: &mut Random) -> &str {
        if self.rare() != Some(token) {
            return self.name(token);
        }
        let mut left = random.below(self.count(token) as usize) as i64;
        let drawn = self.rare_ones().find(|&(_, count)| {
            left -= i64::from(count);
            left < 0
        });
        drawn.map_or(Self::RARE, |(text, _)| text)
    }

    /// Whether the text mostly has no space between this and the word before it, then the one after.
    pub fn touches(&self, text: &str) -> [bool; 2] {
        self.places
            .get(text)
            .map_or([false; 2], |&at| self.entries[at].touches.map(|more| more > 0))
    }

    /// In the Latin, Greek or Cyrillic alphabet, with or without an accent.
    pub fn is_vowel(&self, token: Token) -> bool {
        let bare = accents::parted(self.name(token)).chars().flat_map(char::to_lowercase).next();
        self.unit == Unit::Letter
            && bare.is_some_and(|it| "aeiouyæœøαεηιουωаеиоуыэюяі".contains(it))
    }

    /// Adds a token to a line, with a space if the text would have one there.
    pub fn append(&self, line: &mut String, text: &str) {
        if self.unit == Unit::Word && !line.ends_with(char::is_whitespace) {
            let last =
                line.split_whitespace().next_back().and_then(|run| self.unit.tokens(run).pop());
            if last.is_some_and(|last| !self.touches(last)[1] && !self.touches(text)[0]) {
                line.push(' ');
            }
        }
        line.push_str(text);
    }
}

impl Entry {
    fn is_word(&self) -> bool {
        self.text.starts_with(char::is_alphanumeric)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Purpose;

    #[test]
    fn the_commonest_tokens_come_first_and_a_small_text_has_no_rare_one() {
        let (vocabulary, stream) = Vocabulary::of(&["bob", "ab"], Unit::Letter);
        let names: Vec<_> = (0..4).map(|token| vocabulary.name(token)).collect();
        assert_eq!((names, stream), (vec!["\n", "b", "o", "a"], vec![1, 2, 1, 0, 3, 1, 0]));
        assert_eq!((vocabulary.size(), vocabulary.rare()), (4, None));
        assert_eq!(vocabulary.window("az", 3), [END, 3, END]);
        assert_eq!(vocabulary.window("abob", 2), [2, 1]);
    }

    #[test]
    fn a_capital_that_the_text_lacks_is_read_as_its_small_letter() {
        let (vocabulary, _) = Vocabulary::of(&["Bébé"], Unit::Letter);
        assert_eq!(vocabulary.window("É", 1), vocabulary.window("é", 1));
        assert_ne!(vocabulary.window("B", 1), vocabulary.window("b", 1));
    }

    #[test]
    fn words_past_the_limit_share_a_token_and_are_still_written() {
        let words: Vec<String> = (0..1_500).map(|at| format!("the w{at}")).collect();
        let lines: Vec<&str> = words.iter().map(String::as_str).collect();
        let (vocabulary, stream) = Vocabulary::of(&lines, Unit::Word);
        assert_eq!((vocabulary.size(), vocabulary.rare()), (1_000, Some(999)));
        assert_eq!((vocabulary.count(999), &stream[4_497..]), (503, &[1, 999, END][..]));
        assert_eq!(vocabulary.window("w1499 new", 2), [999, 999]);
        let written = vocabulary.spell(999, &mut Random::new(1, Purpose::Writing, 0));
        assert!(written.starts_with('w') && vocabulary.find(written) == Some(999));
    }

    #[test]
    fn words_are_spaced_as_in_their_text() {
        for line in ["Oui, peut-être (ou) non !", "Yes, it is (or) not!", "猫が眠る。"] {
            let (vocabulary, _) = Vocabulary::of(&[line], Unit::Word);
            let mut written = String::new();
            Unit::Word.tokens(line).iter().for_each(|word| vocabulary.append(&mut written, word));
            assert_eq!(written, line);
        }
    }
}
