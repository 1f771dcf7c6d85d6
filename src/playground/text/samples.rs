//! Lines that a model writes from nothing, and whether it has seen them.

use crate::data::Part;
use crate::data::text::Unit;
use crate::map::Clock;
use crate::math::{Purpose, Random};
use crate::models::Model;
use crate::models::writing::Writer;
use crate::playground::Playground;
use crate::slices::{at_once, spend};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

const MOST_SAMPLES: usize = 20;
/// A line takes about as long as a batch of this many examples.
const LINE_WORK: usize = 100;
/// Milliseconds that samples last during Play: long enough to be read, and to pay for the next.
const SHORTEST_LIFE: f64 = 330.0;
const LIFE_PER_COST: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// A training line.
    Copied,
    /// Invented, and yet a line of the text.
    HeldOut,
    Invented,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Sample {
    pub text: String,
    /// If it is cut, that of the lines that start like it.
    pub origin: Origin,
    /// Whether it was stopped before its end.
    pub cut: bool,
}

pub(super) struct Kept {
    /// The model, the number of samples, the count of edits, the temperature and the luck.
    about: (Model, usize, u32, f64, u32),
    step: u64,
    until: f64,
    samples: Vec<Sample>,
}

impl Playground {
    /// A glance may go without a network's.
    pub fn samples(&self, model: Model, count: usize) -> Vec<Sample> {
        if model != Model::Network {
            return at_once(self.write_samples(model, count));
        }
        let samples = self.in_slices(async move |it| it.write_samples(model, count).await);
        samples.map(Rc::unwrap_or_clone).unwrap_or_default()
    }

    async fn write_samples(&self, model: Model, count: usize) -> Vec<Sample> {
        let (writing, mut samples) = (self.writing(), Vec::new());
        for at in 0..count.min(MOST_SAMPLES) {
            let write = |writer: &Writer| {
                let longest = if writer.vocabulary.unit() == Unit::Letter { 80 } else { 30 };
                // A stream for each, so that one line does not change the luck of the next.
                let mut random = Random::new(writing.resamples, Purpose::Samples, at as u32);
                let (text, ended) = writer.finish("", longest, &mut random);
                Sample { origin: self.origin(&text, ended), text, cut: !ended }
            };
            samples.extend(self.with_writer(model, writing.temperature, write));
            spend(LINE_WORK * self.network().multiplications()).await;
        }
        samples
    }

    pub fn paced_samples(&self, model: Model, count: usize, now: Clock) -> Vec<Sample> {
        let (writing, start) = (self.writing(), now());
        let about = (model, count, self.edit_revision, writing.temperature, writing.resamples);
        let mut all = self.text.samples.borrow_mut();
        let step = self.work().run.step();
        let holds = |kept: &Kept| kept.step == step || self.player.playing && start < kept.until;
        if let Some(kept) = all.iter().find(|kept| kept.about == about && holds(kept)) {
            return kept.samples.clone();
        }
        let samples = self.samples(model, count);
        if samples.is_empty() {
            return samples;
        }
        let until = start + SHORTEST_LIFE.max(LIFE_PER_COST * (now() - start));
        all.retain(|kept| kept.about.0 != model);
        all.push(Kept { about, step, until, samples: samples.clone() });
        samples
    }

    /// Of the lead model's samples.
    pub fn invented_share(&self) -> Option<f64> {
        let samples = self.samples(self.lead_model(), MOST_SAMPLES);
        let invented = samples.iter().filter(|sample| sample.origin != Origin::Copied).count();
        (!samples.is_empty()).then(|| invented as f64 / samples.len() as f64)
    }

    pub(super) fn origin(&self, line: &str, is_whole: bool) -> Origin {
        let mut origin = Origin::Invented;
        for corpus in self.data.text.iter().map(|text| &text.corpus) {
            for line in corpus.lines_like(line, is_whole) {
                if self.data.parts.of(corpus.examples_of(line).start) == Part::Train {
                    return Origin::Copied;
                }
                origin = Origin::HeldOut;
            }
        }
        origin
    }
}
