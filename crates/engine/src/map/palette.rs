use crate::math::{LANES, lanes};
use serde::Serialize;
use tsify::Tsify;
use wide::{f32x4, u8x16};

/// The colours of maps, as 0xRRGGBB. The page draws its marks in the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Palette {
    /// Later classes use them again.
    #[tsify(type = "number[]")]
    pub classes: [u32; 10],
    pub positive: u32,
    pub negative: u32,
    /// A regression goes from `low`, through `paper`, to `high`.
    pub low: u32,
    pub high: u32,
    pub paper: u32,
    pub ink: u32,
}

impl Palette {
    /// The classes start with Okabe and Ito's colour-blind-safe set, and end with Paul Tol's muted one.
    pub fn new(dark: bool) -> Self {
        if dark {
            Self {
                classes: [
                    0x3d9be0, 0xf0ae24, 0x1fbf92, 0xf0742a, 0xb48ee8, 0x9bdcf7, 0xd8d25a, 0xd9667f,
                    0xb08a68, 0xb4bcc6,
                ],
                positive: 0x93a7d0,
                negative: 0xe673a6,
                low: 0x3d9be0,
                high: 0xf0ae24,
                paper: 0x1a222b,
                ink: 0xe8edf2,
            }
        } else {
            Self {
                classes: [
                    0x0072b2, 0xe69f00, 0x009e73, 0xd55e00, 0x332288, 0x56b4e9, 0x999933, 0x882255,
                    0x7a5230, 0x7d8590,
                ],
                positive: 0x3d4e73,
                negative: 0xc2336f,
                low: 0x0072b2,
                high: 0xe69f00,
                paper: 0xffffff,
                ink: 0x22303c,
            }
        }
    }

    pub fn class(&self, class: usize) -> u32 {
        self.classes[class % self.classes.len()]
    }
}

pub(crate) type Pixel = [u8; 4];

pub(crate) fn opaque(colour: u32) -> Pixel {
    (colour << 8 | 0xff).to_be_bytes()
}

/// `under`, covered by a `share` of `over`.
pub(crate) fn mix(under: Pixel, over: Pixel, share: f32) -> Pixel {
    std::array::from_fn(|channel| {
        let (under, over) = (f32::from(under[channel]), f32::from(over[channel]));
        (under + (over - under) * share + 0.5) as u8
    })
}

/// 256 shades, worked out once for a whole picture.
pub(crate) struct Ramp([Pixel; 256]);

impl Ramp {
    /// From one share of `colour` on the paper to another.
    pub fn tint(palette: &Palette, colour: u32, [least, most]: [f32; 2]) -> Self {
        Self::new(|value| {
            mix(opaque(palette.paper), opaque(colour), least + (most - least) * value)
        })
    }

    /// From `low` through the paper to `high`, with at `most` this share of either.
    pub fn diverging(palette: &Palette, low: u32, high: u32, most: f32) -> Self {
        Self::new(|value| {
            let colour = if value < 0.5 { low } else { high };
            mix(opaque(palette.paper), opaque(colour), most * (2.0 * value - 1.0).abs())
        })
    }

    fn new(colour: impl Fn(f32) -> Pixel) -> Self {
        Self(std::array::from_fn(|level| colour(level as f32 / 255.0)))
    }

    #[inline(always)]
    pub fn at(&self, shade: u8) -> Pixel {
        self.0[usize::from(shade)]
    }

    pub fn paint(&self, pixels: &mut [Pixel], shades: &[u8]) {
        pixels.iter_mut().zip(shades).for_each(|(pixel, &shade)| *pixel = self.at(shade));
    }
}

/// The scale and offset that take `low` to 0 and `high` to 1, or both to a half if they are equal.
pub(crate) fn fraction(low: f32, high: f32) -> (f32, f32) {
    let scale = if high > low { 1.0 / (high - low) } else { 0.0 };
    (scale, 0.5 - scale * (low + high) / 2.0)
}

/// Places on a ramp from `low` to `high`. Values out of range take the nearer end, and NaN the first.
pub(crate) fn shades(values: &[f32], low: f32, high: f32) -> Vec<u8> {
    // Adding 2^23 rounds to a whole number in the low bits, which is quicker than a cast.
    const ROUNDER: f32 = 8_388_608.0;
    let (scale, offset) = fraction(low, high);
    let four_shades = |values: [f32; LANES]| {
        let levels = f32x4::from_array(values) * scale + offset;
        let levels = lanes::at_most(levels & levels.simd_gt(f32x4::ZERO), f32x4::ONE);
        let bytes: u8x16 = bytemuck::cast(levels * 255.0 + ROUNDER);
        let low_bytes = u8x16::from_array([0, 4, 8, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        bytemuck::cast::<_, [u32; LANES]>(bytes.shuffle_zeroing(low_bytes))[0].to_ne_bytes()
    };
    let (whole, rest) = values.as_chunks();
    let mut shades = vec![[0; LANES]; whole.len() + 1];
    shades.iter_mut().zip(whole).for_each(|(shades, &values)| *shades = four_shades(values));
    shades[whole.len()] = four_shades(std::array::from_fn(|at| *rest.get(at).unwrap_or(&0.0)));
    let mut shades = shades.into_flattened();
    shades.truncate(values.len());
    shades
}
