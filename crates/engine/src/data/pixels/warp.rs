use crate::data::Shape;
use crate::math::Random;

/// The most that a picture is turned (in radians, about 9 degrees), stretched along each axis,
/// and shifted (as a share of its side). Stored work trains on with them, so they never change.
const TURN: f64 = 0.15;
const STRETCH: f64 = 0.12;
const SHIFT: f64 = 1.0 / 14.0;

/// A small turn, stretch and shift: where in the original each pixel of a copy is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warp {
    /// The move in the original, `[x, y]`, for a step right in the copy, and for a step down.
    right: [f32; 2],
    down: [f32; 2],
    shift: [f32; 2],
}

impl Warp {
    pub fn drawn(random: &mut Random) -> Self {
        let mut within = |most: f64| random.between(-most, most) as f32;
        let (turn, wide, tall) = (within(TURN), 1.0 + within(STRETCH), 1.0 + within(STRETCH));
        Self {
            right: [wide, turn * tall],
            down: [-turn * wide, tall],
            shift: [within(SHIFT), within(SHIFT)],
        }
    }

    /// Interpolates between the four nearest pixels. The edge's pixels go on beyond it.
    #[inline(never)]
    pub fn apply(self, shape: Shape, original: &[f32], copy: &mut [f32]) {
        let Shape { height, width, channels } = shape;
        let sides = [width as f32, height as f32];
        let middle = sides.map(|side| (side - 1.0) / 2.0);
        let centre = [0, 1].map(|axis| middle[axis] + self.shift[axis] * sides[axis]);
        // The two pixels around a place, and how far it is from the first to the second.
        let around = |place: f32, side: usize| {
            let first = (place as usize).min(side - 1);
            (first, (first + 1).min(side - 1), if place > 0.0 { place - first as f32 } else { 0.0 })
        };
        let mix = |first: f32, second: f32, share: f32| first + (second - first) * share;
        for (y, line) in copy.chunks_exact_mut(width * channels).enumerate() {
            let start = [0, 1].map(|axis| centre[axis] + self.down[axis] * (y as f32 - middle[1]));
            for (x, pixel) in line.chunks_exact_mut(channels).enumerate() {
                let along = x as f32 - middle[0];
                let (left, right, across) = around(start[0] + self.right[0] * along, width);
                let (top, bottom, down) = around(start[1] + self.right[1] * along, height);
                for (channel, value) in pixel.iter_mut().enumerate() {
                    let at = |y: usize, x: usize| original[(y * width + x) * channels + channel];
                    let upper = mix(at(top, left), at(top, right), across);
                    *value = mix(upper, mix(at(bottom, left), at(bottom, right), across), down);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Purpose;

    fn warped(warp: Warp, shape: Shape, original: &[f32]) -> Vec<f32> {
        let mut copy = vec![0.0; original.len()];
        warp.apply(shape, original, &mut copy);
        copy
    }

    #[test]
    fn a_quarter_turn_and_half_a_pixel_give_what_they_would_by_hand() {
        let turn = Warp { right: [0.0, 1.0], down: [-1.0, 0.0], shift: [0.0; 2] };
        assert_eq!(warped(turn, [2, 2, 1].into(), &[1.0, 2.0, 3.0, 4.0]), [2.0, 4.0, 1.0, 3.0]);
        let shift = Warp { right: [1.0, 0.0], down: [0.0, 1.0], shift: [0.25, 0.0] };
        assert_eq!(warped(shift, [1, 2, 2].into(), &[0.0, 8.0, 2.0, 4.0]), [1.0, 6.0, 2.0, 4.0]);
    }

    #[test]
    fn a_dot_in_the_middle_moves_by_a_few_pixels_and_a_plain_picture_stays_plain() {
        let (shape, mut dot) = (Shape::grey_square(28), vec![0.0; 784]);
        dot[14 * 28 + 14] = 1.0;
        let mut random = Random::new(1, Purpose::Warps, 0);
        for _ in 0..50 {
            let warp = Warp::drawn(&mut random);
            let copy = warped(warp, shape, &dot);
            let darkest = (0..784).max_by(|&a, &b| copy[a].total_cmp(&copy[b])).unwrap();
            assert!(
                copy != dot && (darkest / 28).abs_diff(14) <= 3 && (darkest % 28).abs_diff(14) <= 3
            );
            assert_eq!(warped(warp, shape, &[0.5; 784]), [0.5; 784]);
        }
    }
}
