use rand_core::Rng;
use rand_pcg::Pcg32;

/// What draws are for. Each purpose has its own stream, so one never shifts another.
/// Saved documents depend on these numbers.
#[derive(Clone, Copy)]
pub enum Purpose {
    Weights = 1,
    Order = 2,
    Examples = 3,
    Split = 4,
    Copies = 5,
    Starts = 6,
    Spray = 7,
    Worksheet = 8,
    Explanation = 9,
    Warps = 12,
    Writing = 13,
    Samples = 14,
}

/// Seeded draws that are the same on every platform.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// `round` tells apart repeated uses of one purpose, such as the shuffle of each epoch.
    pub fn new(seed: u32, purpose: Purpose, round: u32) -> Self {
        // PCG streams from nearby states are correlated, so the state goes through SplitMix64's mixer.
        let mut state = (u64::from(seed) << 32 | u64::from(round))
            .wrapping_add((purpose as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(Pcg32::new(state ^ state >> 31, purpose as u64))
    }

    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A whole number in `0..count`. The bias is under `count / 2^32`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.bits()) * count as u64) >> 32) as usize
    }

    /// Uniform in `[low, high)`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (f64::from(self.bits()) / 4_294_967_296.0)
    }

    /// Standard normal, by Box-Muller.
    pub fn normal(&mut self) -> f64 {
        let radius = (-2.0 * libm::log(1.0 - self.between(0.0, 1.0))).sqrt();
        radius * libm::cos(self.between(0.0, std::f64::consts::TAU))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_never_change_because_saved_documents_depend_on_them() {
        let mut random = Random::new(1, Purpose::Weights, 0);
        let mut order = [0, 1, 2, 3, 4, 5];
        random.shuffle(&mut order);
        let draws =
            (order, random.bits(), random.below(1000), random.between(-1.0, 1.0), random.normal());
        assert_eq!(
            draws,
            ([1, 0, 3, 5, 4, 2], 1301234770, 312, 0.4098211987875402, -0.54682037024073)
        );
    }

    #[test]
    fn neighbouring_rounds_shuffle_evenly() {
        let mut first = [0; 4];
        for round in 0..8_000 {
            let mut order = [0, 1, 2, 3];
            Random::new(7, Purpose::Order, round).shuffle(&mut order);
            first[order[0]] += 1;
        }
        assert!(first.iter().all(|count| (1_850..2_150).contains(count)), "{first:?}");
    }
}
