//! The three products of a convolution. They read each patch where it lies in the picture.
//!
//! Every result adds its terms in the order of the plain loops in the tests, so its bits depend
//! neither on the tiling nor on which zeros are skipped.

use super::{LANES, Matrix};
use std::array::from_fn;
use wide::f32x4;

/// The vectors of a patch that stay in registers at once. Most usual patches fill whole tiles.
const TILE: usize = 5;

/// Where the patches lie in a picture that is stored row by row.
pub struct Patches {
    /// The place of each patch's first number.
    origins: Vec<usize>,
    /// From there, the place of each of its numbers.
    offsets: Vec<usize>,
    /// The same for whole vectors. Those that end a row run past it, and some more fill the last tile.
    tiles: Vec<[usize; TILE]>,
    /// For each number of a patch, its lane among all those of the tiles.
    lanes: Vec<usize>,
    room: usize,
}

/// Patches with the factor that each is taken by, none of which is 0.
pub struct Factors<'a> {
    patches: &'a Patches,
    /// Origins and factors, of which the first `count` are in use.
    found: Vec<(usize, f32)>,
    count: usize,
}

/// A number for each of a patch's, as they lie in the tiles.
#[derive(Clone)]
pub struct Tiled(Vec<[f32x4; TILE]>);

impl Patches {
    /// A patch is `rows` runs of `run` numbers, `stride` apart.
    pub fn new(origins: Vec<usize>, rows: usize, run: usize, stride: usize) -> Self {
        let grid = |step: usize, stride: usize| -> Vec<usize> {
            let row = |row| (0..run).step_by(step).map(move |at| row * stride + at);
            (0..rows).flat_map(row).collect()
        };
        let tile = |some: &[usize]| from_fn(|at| some.get(at).copied().unwrap_or(0));
        Self {
            offsets: grid(1, stride),
            tiles: grid(LANES, stride).chunks(TILE).map(tile).collect(),
            lanes: grid(1, run.next_multiple_of(LANES)),
            room: origins.iter().max().unwrap_or(&0) + rows * stride + run + LANES,
            origins,
        }
    }

    /// The length that a picture must have, with what vectors read past its end.
    pub fn room(&self) -> usize {
        self.room
    }

    /// `sums[patch][filter] = bias + Σ number x weight`. `filters` has a column for each filter:
    /// its weights, then its bias.
    pub fn weigh(&self, picture: &[f32], filters: &Matrix, sums: &mut [f32]) {
        assert!(picture.len() >= self.room && filters.rows() == self.offsets.len() + 1);
        let mut column = 0;
        while column + 2 <= filters.width() {
            self.weigh_strip::<2>(picture, filters, column, sums);
            column += 2;
        }
        if column < filters.width() {
            self.weigh_strip::<1>(picture, filters, column, sums);
        }
    }

    /// `WIDTH` vectors of filters, on four patches at a time.
    fn weigh_strip<const WIDTH: usize>(
        &self,
        picture: &[f32],
        filters: &Matrix,
        column: usize,
        sums: &mut [f32],
    ) {
        let (count, width) = (filters.columns(), filters.width());
        let biases: [f32x4; WIDTH] =
            from_fn(|at| filters.vectors()[self.offsets.len() * width + column + at]);
        for (origins, sums) in self.origins.chunks(4).zip(sums.chunks_mut(4 * count)) {
            // A short last group does its last patch again.
            let patches: [_; 4] =
                from_fn(|at| picture[origins[at.min(origins.len() - 1)]..].as_ptr());
            let mut tile = [biases; 4];
            let mut weights = filters.vectors()[column..].as_ptr();
            for &offset in &self.offsets {
                // SAFETY: `weigh` checked the picture's room, and that each offset has its weights.
                unsafe {
                    for (patch, sums) in patches.iter().zip(&mut tile) {
                        let number = f32x4::splat(*patch.add(offset));
                        for (across, sum) in sums.iter_mut().enumerate() {
                            *sum += number * *weights.add(across);
                        }
                    }
                    weights = weights.add(width);
                }
            }
            for (at, found) in tile.into_iter().enumerate().take(origins.len()) {
                let sums = &mut sums[at * count..][..count];
                for (across, vector) in found.into_iter().enumerate() {
                    write_lanes(vector, &mut sums[(column + across) * LANES..]);
                }
            }
        }
    }

    pub fn factors(&self) -> Factors<'_> {
        Factors { patches: self, found: vec![(0, 0.0); self.origins.len()], count: 0 }
    }

    /// Lanes that are no part of the patch get 0.
    pub fn tiled(&self, number: impl Fn(usize) -> f32) -> Tiled {
        let mut tiles = vec![[f32x4::ZERO; TILE]; self.tiles.len()];
        let lanes: &mut [f32] = bytemuck::cast_slice_mut(tiles.as_flattened_mut());
        self.lanes.iter().enumerate().for_each(|(at, &lane)| lanes[lane] = number(at));
        Tiled(tiles)
    }

    pub fn untiled<'a>(&'a self, tiled: &'a Tiled) -> impl Iterator<Item = f32> + 'a {
        let lanes: &[f32] = bytemuck::cast_slice(tiled.0.as_flattened());
        self.lanes.iter().map(|&lane| lanes[lane])
    }
}

impl Factors<'_> {
    /// Takes a factor for each patch from every `stride`th number. After a pooling and a ReLU, some
    /// seven in eight are 0.
    pub fn find(&mut self, numbers: &[f32], stride: usize) {
        let (found, mut count) = (&mut self.found[..], 0);
        for (at, &origin) in self.patches.origins.iter().enumerate() {
            // Writing all and counting some spares a branch that no processor could foresee.
            let factor = numbers[at * stride];
            found[count] = (origin, factor);
            count += usize::from(factor != 0.0);
        }
        self.count = count;
    }

    /// `total += Σ factor x patch`.
    pub fn gather(&self, picture: &[f32], total: &mut Tiled) {
        assert!(picture.len() >= self.patches.room);
        for (offsets, total) in self.patches.tiles.iter().zip(&mut total.0) {
            let (starts, mut sums) =
                (offsets.map(|at| picture[at..].as_ptr()), [f32x4::ZERO; TILE]);
            for &(origin, factor) in self.list() {
                let factor = f32x4::splat(factor);
                for (start, sum) in starts.iter().zip(&mut sums) {
                    // SAFETY: every vector of every patch lies within the room.
                    *sum += factor * unsafe { start.add(origin).cast::<f32x4>().read_unaligned() };
                }
            }
            total.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum);
        }
    }

    /// `patch += factor x weights`, for each factor.
    pub fn scatter(&self, weights: &Tiled, picture: &mut [f32]) {
        assert!(picture.len() >= self.patches.room);
        let picture = picture.as_mut_ptr();
        // A number meets later weights in earlier patches: backwards, its terms come in their order.
        for (&offsets, &weights) in self.patches.tiles.iter().zip(&weights.0).rev() {
            for &(origin, factor) in self.list() {
                let factor = f32x4::splat(factor);
                for (offset, weight) in offsets.into_iter().zip(weights) {
                    // SAFETY: every vector of every patch lies within the room.
                    unsafe {
                        let place = picture.add(origin + offset).cast::<f32x4>();
                        place.write_unaligned(place.read_unaligned() + factor * weight);
                    }
                }
            }
        }
    }

    fn list(&self) -> &[(usize, f32)] {
        &self.found[..self.count]
    }

    pub fn total(&self) -> f32 {
        self.list().iter().fold(0.0, |total, (_, factor)| total + factor)
    }
}

/// As many lanes as there is room for, without a call to memcpy.
#[inline(always)]
fn write_lanes(vector: f32x4, to: &mut [f32]) {
    let [first, second, third, _] = vector.to_array();
    match to {
        [] => {}
        [a] => *a = first,
        [a, b] => [*a, *b] = [first, second],
        [a, b, c] => [*a, *b, *c] = [first, second, third],
        _ => to[..LANES].copy_from_slice(&vector.to_array()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Purpose, Random};

    #[test]
    fn every_tiling_gives_the_bits_of_the_plain_loops() {
        let mut random = Random::new(1, Purpose::Weights, 0);
        let mut draw = |count: usize| -> Vec<f32> {
            (0..count).map(|_| (random.normal() as f32).max(0.0) * random.normal() as f32).collect()
        };
        for (side, channels, count) in [
            (1, 1, 1),
            (2, 3, 2),
            (3, 1, 3),
            (3, 3, 7),
            (4, 2, 8),
            (5, 1, 13),
            (5, 8, 16),
            (7, 5, 4),
        ] {
            for [down, across] in [[1, 1], [2, 3], [5, 4], [3, 7]] {
                let (stride, run) = ((across + side - 1) * channels, side * channels);
                let origin = |patch: usize| patch / across * stride + patch % across * channels;
                let place = |patch, term: usize| origin(patch) + term / run * stride + term % run;
                let (cells, terms) = (down * across, side * run);
                let patches = Patches::new((0..cells).map(origin).collect(), side, run, stride);
                let (picture, deltas) = (draw(patches.room()), draw(cells * count));
                let filters = Matrix::from_fn(terms + 1, count, |_, _| draw(1)[0]);
                let weight = |term: usize, filter: usize| filters.row(term)[filter];

                let mut sums = vec![0.0; cells * count];
                patches.weigh(&picture, &filters, &mut sums);
                let [mut blames, mut plain_blames] = [0; 2].map(|_| vec![0.0; patches.room()]);
                let mut factors = patches.factors();
                for filter in 0..count {
                    let mut plain_gradients = vec![0.0; terms];
                    for patch in 0..cells {
                        let (mut sum, delta) =
                            (weight(terms, filter), deltas[patch * count + filter]);
                        for (term, gradient) in plain_gradients.iter_mut().enumerate() {
                            sum += picture[place(patch, term)] * weight(term, filter);
                            *gradient += delta * picture[place(patch, term)];
                            plain_blames[place(patch, term)] += delta * weight(term, filter);
                        }
                        assert_eq!(sums[patch * count + filter], sum);
                    }
                    let mut gradients = patches.tiled(|_| 0.0);
                    let weights = patches.tiled(|term| weight(term, filter));
                    factors.find(&deltas[filter..], count);
                    factors.gather(&picture, &mut gradients);
                    factors.scatter(&weights, &mut blames);
                    assert_eq!(patches.untiled(&gradients).collect::<Vec<_>>(), plain_gradients);
                }
                assert_eq!(blames, plain_blames);
            }
        }
    }
}
