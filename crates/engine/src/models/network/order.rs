use crate::math::{Purpose, Random};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Sequential,
    /// In a new random order for each epoch.
    Shuffled,
    /// Drawn with replacement. An epoch is as many draws as there are examples.
    Random,
}

/// How far training has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    pub step: u64,
    /// Epochs finished.
    pub epoch: u32,
    /// Examples seen in this epoch.
    pub position: u32,
    /// A row that takes the place of the first example of the next batch.
    pub chosen: Option<u32>,
}

impl Progress {
    /// Where the next batch starts among `examples`, which may have become fewer.
    #[inline(always)]
    pub(super) fn start(&self, examples: usize) -> usize {
        let position = self.position as usize;
        if position < examples { position } else { position % examples }
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, batch: usize, examples: usize) {
        self.step += 1;
        self.chosen = None;
        self.position = (self.start(examples) + batch) as u32;
        if self.position as usize >= examples {
            self.position = 0;
            self.epoch = self.epoch.saturating_add(1);
        }
    }
}

/// The order of the latest epoch. It depends on nothing but its key, so it is never saved.
#[derive(Clone, Debug, Default)]
pub(super) struct Schedule {
    key: Option<(Order, u32, u32)>,
    places: Rc<Vec<u32>>,
}

/// From this many examples, an order takes long to draw.
const MANY: usize = 20_000;

thread_local! {
    /// The last few long orders. Each step on display is taken in new buffers, which would draw again.
    static DRAWN: RefCell<Vec<Schedule>> = RefCell::default();
}

impl Schedule {
    /// Places in the list of training rows.
    #[inline(always)]
    pub fn of_epoch(&mut self, order: Order, seed: u32, epoch: u32, examples: usize) -> &[u32] {
        let epoch = if order == Order::Sequential { 0 } else { epoch };
        if self.key != Some((order, seed, epoch)) || self.places.len() != examples {
            self.find(order, seed, epoch, examples);
        }
        &self.places
    }

    #[inline(never)]
    fn find(&mut self, order: Order, seed: u32, epoch: u32, examples: usize) {
        if examples < MANY {
            return self.draw(order, seed, epoch, examples);
        }
        DRAWN.with_borrow_mut(|drawn| {
            let is_it =
                |old: &Self| old.key == Some((order, seed, epoch)) && old.places.len() == examples;
            match drawn.iter().position(is_it) {
                Some(at) => *self = drawn.remove(at),
                None => self.draw(order, seed, epoch, examples),
            }
            drawn.truncate(2);
            drawn.insert(0, self.clone());
        });
    }

    fn draw(&mut self, order: Order, seed: u32, epoch: u32, examples: usize) {
        self.key = Some((order, seed, epoch));
        let places = Rc::make_mut(&mut self.places);
        places.clear();
        places.extend(0..examples as u32);
        let mut random = Random::new(seed, Purpose::Order, epoch);
        match order {
            Order::Sequential => {}
            Order::Shuffled => random.shuffle(places),
            Order::Random => places.fill_with(|| random.below(examples) as u32),
        }
    }
}
