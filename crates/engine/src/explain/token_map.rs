//! Lists of numbers laid on a plane: the one along which they spread most.

/// Rounds of power iteration. Each map starts from the last one's plane, so a few are enough.
const ROUNDS: usize = 40;

type Axes = [Vec<f64>; 2];

#[derive(Clone, Debug, Default)]
pub struct TokenMap {
    axes: Axes,
    pub points: Vec<[f64; 2]>,
    /// The share of the variance that lies in the plane.
    pub kept: f64,
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// `Σ (vector · row) × row`.
fn through(rows: &[Vec<f64>], vector: &[f64]) -> Vec<f64> {
    let mut total = vec![0.0; vector.len()];
    for row in rows {
        let along = dot(row, vector);
        total.iter_mut().zip(row).for_each(|(total, value)| *total += along * value);
    }
    total
}

/// By Gram-Schmidt. An axis of which nothing is left becomes zeros.
fn orthonormal([first, mut second]: Axes) -> Axes {
    let unit = |axis: Vec<f64>, least: f64| -> Vec<f64> {
        let length = dot(&axis, &axis).sqrt();
        axis.iter().map(|value| if length > least { value / length } else { 0.0 }).collect()
    };
    let (first, least) = (unit(first, 0.0), 1e-9 * dot(&second, &second).sqrt());
    let along = dot(&first, &second);
    second.iter_mut().zip(&first).for_each(|(value, first)| *value -= along * first);
    [first, unit(second, least)]
}

impl TokenMap {
    /// Lists of one or two numbers are shown as they are. Within the plane of longer ones, the axes
    /// stay as near as they can to those of `earlier`, so that the map neither flips nor spins.
    pub fn new(lists: &[&[f32]], earlier: &Self) -> Self {
        let size = lists.first().map_or(0, |list| list.len());
        if size <= 2 {
            let place =
                |list: &&[f32]| [0, 1].map(|axis| list.get(axis).map_or(0.0, |&at| at.into()));
            return Self {
                axes: Axes::default(),
                points: lists.iter().map(place).collect(),
                kept: 1.0,
            };
        }
        let mean = |at: usize| {
            lists.iter().map(|list| f64::from(list[at])).sum::<f64>() / lists.len() as f64
        };
        let means: Vec<f64> = (0..size).map(mean).collect();
        let centre = |list: &&[f32]| {
            list.iter().zip(&means).map(|(&at, mean)| f64::from(at) - mean).collect()
        };
        let rows: Vec<Vec<f64>> = lists.iter().map(centre).collect();

        let start: Axes = [0, 1].map(|axis| match &earlier.axes[axis] {
            kept if kept.len() == size && dot(kept, kept) > 0.0 => kept.clone(),
            _ => (1..=size).map(|at| libm::sin((at * (axis + 1)) as f64)).collect(),
        });
        let mut plane = start.clone();
        for _ in 0..ROUNDS {
            plane = orthonormal(plane.map(|axis| through(&rows, &axis)));
        }
        let axes = orthonormal(start.map(|axis| through(&plane, &axis)));

        let points: Vec<[f64; 2]> =
            rows.iter().map(|row| axes.each_ref().map(|axis| dot(row, axis))).collect();
        let shown: f64 = points.iter().map(|point| dot(point, point)).sum();
        let all: f64 = rows.iter().map(|row| dot(row, row)).sum();
        Self { axes, points, kept: if all > 0.0 { shown / all } else { 1.0 } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Six points on the three axes, this far from the middle.
    fn star([a, b, c]: [f32; 3], earlier: &TokenMap) -> TokenMap {
        let ends = [[a, 0.0, 0.0], [0.0, b, 0.0], [0.0, 0.0, c]];
        let lists = [ends, ends.map(|end| end.map(|at| -at))].concat();
        TokenMap::new(&lists.iter().map(|list| &list[..]).collect::<Vec<_>>(), earlier)
    }

    #[test]
    fn the_plane_holds_the_two_widest_spreads_and_stays_still_when_they_swap() {
        let first = star([3.0, 1.0, 2.9], &TokenMap::default());
        let lengths = first.points.iter().map(|point| dot(point, point).sqrt());
        assert!(lengths.zip([3.0, 0.0, 2.9]).all(|(found, length)| (found - length).abs() < 1e-6));
        assert!((first.kept - 17.41 / 18.41).abs() < 1e-6);
        let next = star([2.9, 1.0, 3.0], &first);
        let moves = first.points.as_flattened().iter().zip(next.points.as_flattened());
        assert!(moves.map(|(from, to)| (from - to).abs()).all(|length| length < 0.11));
        assert_eq!(star([0.0; 3], &next).points, [[0.0; 2]; 6]);
    }
}
