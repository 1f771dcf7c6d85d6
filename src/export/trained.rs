//! What an export starts from.

use super::sentences::Sentences;
use crate::data::{Dataset, Feature, Name, Recipe, Scale, Source};
use crate::models::network::{Network, Trainer};
use serde::Deserialize;
use tsify::Tsify;

/// The reader's language, as far as files need it.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Wording {
    /// Pairs of a word's key and its text. A word that is not there is written as its key.
    pub words: Vec<(String, String)>,
    pub decimal_comma: bool,
    pub scripts: Sentences,
}

impl Wording {
    pub fn word<'a>(&'a self, key: &'a str) -> &'a str {
        self.words.iter().find(|(known, _)| known == key).map_or(key, |(_, text)| text)
    }

    pub fn name<'a>(&'a self, name: &'a Name) -> &'a str {
        match name {
            Name::Text(text) => text,
            Name::Word { word } => self.word(word),
        }
    }
}

/// A network with all that stands between it and the user's own values.
pub struct Trained<'a> {
    pub trainer: &'a Trainer,
    pub dataset: &'a Dataset,
    pub recipe: Recipe,
    /// Example after example, the value of each of the recipe's sources. NaN is a gap.
    pub source_values: Vec<f64>,
    /// From where a single output means the second class.
    pub threshold: f32,
    pub wording: Wording,
}

impl Trained<'_> {
    pub(super) fn network(&self) -> &Network {
        &self.trainer.network
    }

    pub(super) fn sentences(&self) -> &Sentences {
        &self.wording.scripts
    }

    pub(super) fn example(&self, row: usize) -> &[f64] {
        let columns = self.recipe.sources.len();
        &self.source_values[row * columns..][..columns]
    }

    /// "2-4-3".
    pub(super) fn shape(&self) -> String {
        self.network().sizes().map(|size| size.to_string()).collect::<Vec<_>>().join("-")
    }

    pub(super) fn network_title(&self) -> String {
        format!("{} ({})", self.sentences().network, self.shape())
    }

    pub(super) fn names<'a>(&'a self, names: &'a [Name]) -> Vec<&'a str> {
        names.iter().map(|name| self.wording.name(name)).collect()
    }

    pub(super) fn source_names(&self) -> Vec<&str> {
        self.recipe.sources.iter().map(|source| self.wording.name(&source.name)).collect()
    }

    /// The text that `value` stands for, if `source` is a column of texts.
    pub(super) fn label<'a>(&'a self, source: &'a Source, value: f64) -> Option<&'a str> {
        let label = source.labels.as_ref()?.get(value as usize).filter(|_| value >= 0.0)?;
        Some(self.wording.name(label))
    }

    /// Whether the inputs are the sources, one for one, but for their scale.
    pub(super) fn reads_sources_in_order(&self) -> bool {
        let Recipe { sources, inputs } = &self.recipe;
        let mut inputs_in_order = inputs.iter().enumerate();
        sources.len() == inputs.len()
            && inputs_in_order.all(|(at, one)| one.source == at && one.feature == Feature::Value)
    }

    /// The way back to the targets' units, unless the outputs are in them already.
    pub(super) fn output_scales(&self) -> Option<&[Scale]> {
        let scales = &self.dataset.target_scales[..];
        scales.iter().any(|&scale| scale != Scale::NONE).then_some(scales)
    }
}

pub(super) fn offsets_and_factors(scales: impl Iterator<Item = Scale>) -> [Vec<f64>; 2] {
    let (offsets, factors) = scales.map(|scale| (scale.offset, scale.factor)).unzip();
    [offsets, factors]
}

/// Whether the source is a number that is read as it comes.
pub(super) fn is_plain(source: &Source) -> bool {
    source.labels.is_none() && source.missing.is_empty() && source.fill.is_none()
}
