//! Coordinates are tenths on a small grid, so copies and ties abound and floats are noisy, while
//! the reference works in whole numbers and has no noise at all.

use super::*;
use crate::data::class_of;
use crate::slices::at_once;
use proptest::prelude::*;

#[derive(Clone, Debug)]
struct Case {
    columns: usize,
    tenths: Vec<i32>,
    classes: Vec<usize>,
    query: Vec<i32>,
    settings: NeighbourSettings,
}

fn real(tenths: &[i32]) -> Vec<f64> {
    tenths.iter().map(|&each| f64::from(each) / 10.0).collect()
}

fn cases() -> impl Strategy<Value = Case> {
    let shapes = (1..5usize, 1..60usize, 2..5usize, 1..12i32, prop_oneof![Just(0), Just(70_000)]);
    shapes.prop_flat_map(|(columns, rows, classes, span, origin)| {
        let values = |count| prop::collection::vec(origin - span..=origin + span, count);
        let metrics =
            prop::sample::select(&[Metric::Euclidean, Metric::Manhattan, Metric::Chebyshev][..]);
        let classes = prop::collection::vec(0..classes, rows);
        let k = prop_oneof![1..=rows.min(6), 1..=rows];
        (values(rows * columns), classes, values(columns), k, metrics, any::<bool>()).prop_map(
            move |(tenths, classes, query, k, metric, weighted)| {
                let settings = NeighbourSettings { k, metric, weighted, scaled: false };
                Case { columns, tenths, classes, query, settings }
            },
        )
    })
}

impl Case {
    fn dataset(&self) -> Dataset {
        classified(self.columns, &real(&self.tenths), &self.classes)
    }

    fn brute_force(&self, query: &[i32]) -> Vec<u32> {
        let mut rows: Vec<u32> = (0..self.classes.len() as u32).collect();
        rows.sort_by_key(|&row| {
            let example = &self.tenths[row as usize * self.columns..];
            let gaps = query.iter().zip(example).map(|(one, other)| (one - other).abs());
            match self.settings.metric {
                Metric::Euclidean => gaps.map(|gap| gap * gap).sum(),
                Metric::Manhattan => gaps.sum(),
                Metric::Chebyshev => gaps.max().unwrap(),
            }
        });
        rows
    }

    fn majority(&self, voters: &[u32]) -> usize {
        let classes: Vec<usize> = voters.iter().map(|&row| self.classes[row as usize]).collect();
        let votes = |class| classes.iter().filter(|&&other| other == class).count();
        // The last of equal maxima is kept, which here is the nearest.
        *classes.iter().rev().max_by_key(|&&class| votes(class)).unwrap()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn search_and_vote_equal_brute_force(case in cases()) {
        let settings = NeighbourSettings { weighted: false, ..case.settings };
        let found = neighbours(&case.dataset(), &real(&case.query), settings).unwrap();
        let expected = &case.brute_force(&case.query)[..settings.k];
        prop_assert_eq!(rows_of(&found.neighbours), expected);
        prop_assert_eq!(found.winner, case.majority(expected));
    }

    #[test]
    fn leaving_one_out_equals_brute_force(case in cases()) {
        let dataset = case.dataset();
        let model = NearestNeighbours::fit(&dataset, NeighbourSettings { weighted: false, ..case.settings }).unwrap();
        let curve = surveyed(&model, &dataset).curve(&model);
        let mut right = vec![0.0; curve.scores.len()];
        for (row, query) in case.tenths.chunks(case.columns).enumerate() {
            let mut others = case.brute_force(query);
            others.retain(|&other| other as usize != row);
            for (at, right) in right.iter_mut().enumerate() {
                *right += f64::from(case.majority(&others[..=at]) == case.classes[row]);
            }
        }
        let expected: Vec<f64> = right.iter().map(|right| right / dataset.len() as f64).collect();
        prop_assert_eq!(curve.scores, expected);
    }

    #[test]
    fn every_point_of_a_slice_equals_a_query_there(
        case in cases(),
        axes in (0..4usize, 0..4usize),
        scaled: bool,
        task in prop::sample::select(&[Task::Classes, Task::Classes, Task::Bits, Task::Values][..]),
    ) {
        let dataset = Dataset { task, ..case.dataset() };
        let model = NearestNeighbours::fit(&dataset, NeighbourSettings { scaled, ..case.settings }).unwrap();
        let across = axes.0 % case.columns;
        let up = Some(axes.1 % case.columns).filter(|&up| up != across);
        // Twentieths fall on the examples and halfway between them.
        let around = |centre: i32| (-11..12).map(move |step| f64::from(2 * centre + step) / 20.0);
        let xs: Vec<f64> = around(case.query[across]).collect();
        let ys: Vec<f64> = around(case.query[up.unwrap_or(0)]).rev().collect();
        let mut query = real(&case.query);
        let mut map = vec![Vec::new(); xs.len() * ys.len()];
        let slice = at_once(Slice::new(&model, [Some(across), up], &query)).unwrap();
        let finished = at_once(slice.answer(&xs, &ys, usize::MAX, &mut |columns, lines, outputs| {
            for line in lines {
                map[line * xs.len()..][columns.clone()].fill(outputs.to_vec());
            }
        }));
        prop_assert!(finished);
        for (pixel, outputs) in map.iter().enumerate() {
            query[across] = xs[pixel % xs.len()];
            if let Some(up) = up {
                query[up] = ys[pixel / xs.len()];
            }
            let verdict = model.explain(&query).unwrap().1;
            let shares = &verdict.shares[verdict.shares.len() - outputs.len()..];
            prop_assert!(shares.iter().zip(outputs).all(|(share, &output)| (share - f64::from(output)).abs() < 1e-6));
            let answer: Vec<f64> = match task {
                Task::Classes => vec![class_of(outputs, 0.5) as f64],
                Task::Bits => outputs.iter().map(|&output| f64::from(output >= 0.5)).collect(),
                Task::Values => shares.to_vec(),
            };
            prop_assert_eq!(answer, verdict.answer);
        }
    }
}
