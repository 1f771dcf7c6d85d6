//! The shipped texts. data/text/README.md has their sources and credits.

use super::Unit;
use crate::data::{Bulk, BulkError};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ReadyText {
    Communes,
    FirstNamesEn,
    SentencesEn,
    TradesEn,
    FairTradesEn,
    FirstNamesFr,
    SentencesFr,
    TradesFr,
    FairTradesFr,
}

/// A ready text, in whichever language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum TextKind {
    Communes,
    FirstNames,
    Sentences,
    Trades,
    FairTrades,
}

impl ReadyText {
    pub fn kind(self) -> TextKind {
        match self {
            Self::Communes => TextKind::Communes,
            Self::FirstNamesEn | Self::FirstNamesFr => TextKind::FirstNames,
            Self::SentencesEn | Self::SentencesFr => TextKind::Sentences,
            Self::TradesEn | Self::TradesFr => TextKind::Trades,
            Self::FairTradesEn | Self::FairTradesFr => TextKind::FairTrades,
        }
    }

    pub fn usual_unit(self) -> Unit {
        match self.kind() {
            TextKind::Communes | TextKind::FirstNames => Unit::Letter,
            _ => Unit::Word,
        }
    }

    /// The singular and the plural of each verb that agrees with a distant subject.
    pub fn verbs(self) -> &'static [[&'static str; 2]] {
        match self {
            Self::SentencesEn => &[
                ["sleeps", "sleep"],
                ["eats", "eat"],
                ["waits", "wait"],
                ["plays", "play"],
                ["sings", "sing"],
            ],
            Self::SentencesFr => &[
                ["dort", "dorment"],
                ["mange", "mangent"],
                ["attend", "attendent"],
                ["joue", "jouent"],
                ["chante", "chantent"],
            ],
            _ => &[],
        }
    }

    /// The file has them in the order of the variants.
    pub fn text(self) -> Result<&'static str, BulkError> {
        static ALL: OnceLock<String> = OnceLock::new();
        let packed = Bulk::Texts.bytes()?;
        let all = ALL.get_or_init(|| {
            let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(packed).unwrap_or_default();
            String::from_utf8(bytes).unwrap_or_default()
        });
        let named = all.split("\n\n").nth(self as usize).and_then(|text| text.split_once('\n'));
        Ok(named.map_or("", |(_, text)| text))
    }
}

#[cfg(test)]
mod tests {
    use super::ReadyText::*;

    #[test]
    fn each_text_is_the_one_named() {
        for (ready, lines, line) in [
            (Communes, 32_735, "saint-étienne"),
            (FirstNamesEn, 3_186, "abigail"),
            (FirstNamesFr, 931, "abigaïl"),
            (SentencesEn, 2_000, "the small birds outside sleep."),
            (SentencesFr, 2_000, "le chat dehors attend."),
        ] {
            let text = ready.text().unwrap();
            assert_eq!((text.lines().count(), text.lines().any(|one| one == line)), (lines, true));
        }
        let count = |ready: super::ReadyText, words: [&str; 2]| {
            let lines = ready.text().unwrap().lines();
            lines.filter(|line| words.iter().all(|word| line.contains(word))).count()
        };
        assert_eq!(
            [TradesEn, FairTradesEn].map(|ready| count(ready, ["pilot", " she "])),
            [10, 50]
        );
        assert_eq!(
            [TradesFr, FairTradesFr].map(|ready| count(ready, ["pilote", " elle "])),
            [10, 50]
        );
    }
}
