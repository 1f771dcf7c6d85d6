use super::GreyImage;
use crate::math::Random;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Variations on each training picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Copies {
    pub count: usize,
    /// The largest move along each axis, as a fraction of the side.
    pub shift: f64,
    /// The standard deviation of the noise on each pixel, full ink being 1.
    pub noise: f64,
}

impl Default for Copies {
    fn default() -> Self {
        Self { count: 0, shift: 0.1, noise: 0.1 }
    }
}

impl Copies {
    pub const MOST: usize = 20;

    pub fn is_valid(self) -> bool {
        (0.0..=0.3).contains(&self.shift) && (0.0..=0.5).contains(&self.noise)
    }

    pub fn vary(self, picture: &GreyImage, random: &mut Random) -> GreyImage {
        let reach = self.shift * picture.side() as f64;
        let [dx, dy] = [(); 2].map(|()| random.between(-reach, reach));
        GreyImage::from_fn(picture.side(), picture.black, |x, y| {
            picture.mean(x as f64 - dx, y as f64 - dy, 1.0) + self.noise * random.normal()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Purpose;

    #[test]
    fn a_shift_moves_the_ink_within_reach_and_keeps_it() {
        let dot = GreyImage::from_fn(5, 255, |x, y| f64::from(u8::from((x, y) == (2, 2))));
        let mut random = Random::new(1, Purpose::Copies, 0);
        for _ in 0..20 {
            let copy = Copies { count: 1, shift: 0.2, noise: 0.0 }.vary(&dot, &mut random);
            assert_ne!(copy, dot);
            assert!((copy.mean(1.0, 1.0, 3.0) * 9.0 - 1.0).abs() < 0.01);
        }
    }

    #[test]
    fn noise_has_the_stated_spread() {
        let grey = GreyImage::painted(vec![128; 784]);
        let mut random = Random::new(1, Purpose::Copies, 0);
        let copy = Copies { count: 1, shift: 0.0, noise: 0.1 }.vary(&grey, &mut random);
        let variance = copy.values().map(|value| (value - 0.5).powi(2)).sum::<f64>() / 784.0;
        assert!((variance.sqrt() - 0.1).abs() < 0.01);
    }
}
