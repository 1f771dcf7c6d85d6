//! Functions of four numbers at once. They use only operations that IEEE 754 defines to the bit,
//! so every processor gives the same results. A NaN that goes in comes out.

use super::LANES;
use wide::f32x4;

#[inline(always)]
pub fn at_least(x: f32x4, low: f32x4) -> f32x4 {
    // `fast_max` is this very selection in wasm, but treats NaN and -0 differently elsewhere.
    if cfg!(target_arch = "wasm32") { x.fast_max(low) } else { x.simd_lt(low).select(low, x) }
}

#[inline(always)]
pub fn at_most(x: f32x4, high: f32x4) -> f32x4 {
    if cfg!(target_arch = "wasm32") { x.fast_min(high) } else { high.simd_lt(x).select(high, x) }
}

/// -1, 0 or 1.
#[inline(always)]
pub fn sign(x: f32x4) -> f32x4 {
    (x.simd_gt(f32x4::ZERO) & f32x4::ONE) - (x.simd_lt(f32x4::ZERO) & f32x4::ONE)
}

/// The sum of the four lanes, in every lane.
#[inline(always)]
pub fn total(x: f32x4) -> f32x4 {
    let pairs = x + x.shuffle_consts::<2, 3, 0, 1>();
    pairs + pairs.shuffle_consts::<1, 0, 3, 2>()
}

/// The largest of the four lanes, in every lane.
#[inline(always)]
pub fn largest(x: f32x4) -> f32x4 {
    let pairs = at_least(x, x.shuffle_consts::<2, 3, 0, 1>());
    at_least(pairs, pairs.shuffle_consts::<1, 0, 3, 2>())
}

/// For a row of `columns` numbers, a mask of the lanes of its vector `at` that are not padding.
#[inline(always)]
pub fn in_use(columns: usize, at: usize) -> f32x4 {
    const MASKS: [[i32; LANES]; LANES + 1] =
        [[0, 0, 0, 0], [-1, 0, 0, 0], [-1, -1, 0, 0], [-1, -1, -1, 0], [-1, -1, -1, -1]];
    bytemuck::cast(MASKS[(columns - at * LANES).min(LANES)])
}

/// For rows that need not start a vector. Left to itself, the compiler first checks that they are apart.
#[inline(always)]
pub fn add(totals: &mut [f32], terms: &[f32]) {
    let (totals, last_totals) = totals[..terms.len()].as_chunks_mut();
    let (terms, last_terms) = terms.as_chunks();
    for (total, &term) in totals.iter_mut().zip(terms) {
        *total = (f32x4::from_array(*total) + f32x4::from_array(term)).to_array();
    }
    last_totals.iter_mut().zip(last_terms).for_each(|(total, term)| *total += term);
}

/// Reads constants from memory. V8 would otherwise rebuild each one inside the loop that uses it,
/// with three instructions, which makes tanh half as fast.
#[inline(always)]
pub fn load<const COUNT: usize>(constants: &'static [f32; COUNT]) -> [f32x4; COUNT] {
    // SAFETY: a reference is always valid to read.
    constants.each_ref().map(|constant| f32x4::splat(unsafe { std::ptr::read_volatile(constant) }))
}

/// tanh within 5e-7, as a minimax rational function. Call it once, before the loop.
#[inline(always)]
pub fn tanh() -> impl Fn(f32x4) -> f32x4 {
    // The first number at which the function reaches 1.
    const END: f32 = 7.682_737;
    let [low, high, c0] = load(&[-END, END, 4_070_430.5]);
    let [a1, a2, a3] = load(&[526_101.06, 12_008.795, 46.486_027]);
    let [b1, b2, b3] = load(&[1_882_907.0, 96_926.664, 971.048_8]);
    move |x| {
        let x = at_most(at_least(x, low), high);
        let x2 = x * x;
        let x4 = x2 * x2;
        let above = (x2 * a1 + c0) + x4 * (x2 * a3 + a2);
        let below = (x2 * b1 + c0) + x4 * (x2 * b3 + (x4 + b2));
        x * above / below
    }
}

/// e^x within 3e-7 of its value, between -87 and 88. It is 0 below -87.7 and infinite above 88.4.
/// Call it once, before the loop.
#[inline(always)]
pub fn exp() -> impl Fn(f32x4) -> f32x4 {
    let [low, high, log2_e] = load(&[-88.0, 89.0, std::f32::consts::LOG2_E]);
    // Adding 1.5 * 2^23 rounds to a whole number, left in the low bits; 127 is the exponent's bias.
    let [rounder] = load(&[12_582_912.0 + 127.0]);
    // In two parts, the first short enough for its multiples to be exact.
    let ln_2 = load(&[355.0 / 512.0, -2.121_944_4e-4]);
    let [c0, c2, c3, c4, c5] = load(&[1.0, 0.499_992_3, 0.166_671_14, 0.041_890_18, 0.008_312_538]);
    move |x| {
        // e^x = 2^n * e^r, where r is small enough for a short minimax polynomial.
        let x = at_most(at_least(x, low), high);
        let rounded = x * log2_e + rounder;
        let n = rounded - rounder;
        let r = x - n * ln_2[0] - n * ln_2[1];
        let r2 = r * r;
        let tail = (r * c3 + c2) + r2 * (r * c5 + c4);
        ((r + c0) + r2 * tail) * f32x4::from_bits(rounded.to_bits() << 23)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scalar(function: impl Fn(f32x4) -> f32x4, x: f32) -> f64 {
        function(f32x4::splat(x)).to_array()[0].into()
    }

    fn sweep(low: f32, high: f32) -> impl Iterator<Item = f32> {
        (0..=500_000).map(move |at| low + (high - low) * at as f32 / 500_000.0)
    }

    #[test]
    fn tanh_is_close_bounded_and_odd() {
        for x in sweep(0.0, 12.0).chain([1e-20, 1e10, f32::MAX, f32::INFINITY]) {
            let (found, exact) = (scalar(tanh(), x), libm::tanh(x.into()));
            assert!((found - exact).abs() <= 5e-7, "tanh({x}) = {found}");
            assert!((found - exact).abs() <= 1e-6 * exact, "tanh({x}) = {found}");
            assert!(found <= 1.0 && scalar(tanh(), -x) == -found);
        }
        assert_eq!(scalar(tanh(), 9.0), 1.0);
        let near_the_end = (6.0_f32.to_bits()..8.0_f32.to_bits()).map(f32::from_bits);
        assert!(near_the_end.map(|x| scalar(tanh(), x)).all(|found| found <= 1.0));
    }

    #[test]
    fn exp_is_close_and_ends_at_zero_and_infinity() {
        for x in sweep(-87.0, 88.0) {
            assert!((scalar(exp(), x) / libm::exp(x.into()) - 1.0).abs() <= 3e-7, "exp({x})");
        }
        let ends = [f32::NEG_INFINITY, -100.0, 0.0, 100.0].map(|x| scalar(exp(), x));
        assert_eq!(ends, [0.0, 0.0, 1.0, f64::INFINITY]);
    }

    #[test]
    fn nan_is_never_hidden() {
        assert!(scalar(tanh(), f32::NAN).is_nan() && scalar(exp(), f32::NAN).is_nan());
    }
}
