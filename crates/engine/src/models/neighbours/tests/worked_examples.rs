use super::*;

const BLUE: usize = 0;
const RED: usize = 1;

fn verdict(dataset: &Dataset, query: &[f64], settings: NeighbourSettings) -> Verdict {
    NearestNeighbours::fit(dataset, settings).unwrap().explain(query).unwrap().1
}

#[test]
fn on_a_line_two_neighbours_say_blue_and_five_say_red() {
    let line =
        classified(1, &[1., 5., 6., 7., 10., 12.5, 17.], &[BLUE, RED, RED, BLUE, BLUE, RED, BLUE]);
    let two = neighbours(&line, &[9.0], with_k(2)).unwrap();
    assert_eq!((rows_of(&two.neighbours), two.winner), (vec![4, 3], BLUE));
    assert_eq!(neighbours(&line, &[9.0], with_k(5)).unwrap().winner, RED);
    let weighted = verdict(&line, &[9.0], NeighbourSettings { weighted: true, ..with_k(5) });
    assert_eq!((weighted.sums[BLUE], weighted.answer), (1.5, vec![BLUE as f64]));
}

#[test]
fn each_metric_measures_its_own_way() {
    let distance = |example: &[f64], query: &[f64], metric| {
        let settings = NeighbourSettings { metric, ..with_k(1) };
        let dataset = classified(example.len(), example, &[0]);
        neighbours(&dataset, query, settings).unwrap().neighbours[0].distance
    };
    assert_eq!(distance(&[0., 1., 1., 0.], &[0., 1., 1., 1.], Metric::Euclidean), 1.0);
    assert_eq!(distance(&[9., 4., 7., 10.], &[8., 6., 6., 6.], Metric::Manhattan), 8.0);
    assert_eq!(distance(&[9., 4., 7., 10.], &[8., 6., 6., 6.], Metric::Chebyshev), 4.0);
}

#[test]
fn rounding_noise_keeps_row_order_and_a_real_gap_does_not() {
    for inputs in [[0.1, 0.3], [0.3, 0.1], [1_000_000.1, 1_000_000.3], [1_000_000.3, 1_000_000.1]] {
        let query = [if inputs[0] < 1.0 { 0.2 } else { 1_000_000.2 }];
        let found = verdict(&classified(1, &inputs, &[RED, BLUE]), &query, with_k(1));
        assert_eq!(found.answer, [RED as f64]);
        assert_eq!(found.distance_tie, Some(DistanceTie { first: 1, last: 2, decides: true }));
    }
    for unit in [1e-20, 1.0, 1e20] {
        let apart = classified(1, &[-1.000_000_001 * unit, unit], &[RED, BLUE]);
        assert_eq!(neighbours(&apart, &[0.0], with_k(1)).unwrap().winner, BLUE);
    }
}

#[test]
fn a_distance_tie_decides_only_if_it_could_change_the_answer() {
    let decides = |classes: &[usize]| {
        let dataset = classified(1, &[1., 2., 3., -3.], classes);
        verdict(&dataset, &[0.0], with_k(3)).distance_tie.unwrap().decides
    };
    assert!(decides(&[RED, BLUE, RED, BLUE]));
    assert!(!decides(&[RED, RED, RED, BLUE]));
    assert!(!decides(&[RED, BLUE, BLUE, BLUE]));
}

#[test]
fn a_tied_vote_goes_to_the_nearest_of_the_tied_classes() {
    let found = verdict(&classified(1, &[1., 2., 3., 4., 5.], &[0, 2, 1, 1, 2]), &[0.0], with_k(5));
    assert_eq!((found.answer, found.tied), (vec![2.0], vec![1, 2]));
}

#[test]
fn an_example_under_the_query_takes_the_whole_weighted_vote() {
    let dataset = classified(1, &[0.1 + 0.2, 0.31, 0.32], &[RED, BLUE, BLUE]);
    let found = verdict(&dataset, &[0.3], NeighbourSettings { weighted: true, ..with_k(3) });
    assert_eq!((found.weights, found.answer), (vec![1.0, 0.0, 0.0], vec![RED as f64]));
}

#[test]
fn values_are_averaged_and_bits_voted_one_by_one() {
    let values = on_a_line(Task::Values, &[1., 2., 9.], &[10., 40., 1000.]);
    assert_eq!(verdict(&values, &[0.0], with_k(2)).answer, [25.0]);
    let weighted = NeighbourSettings { weighted: true, ..with_k(2) };
    assert_eq!(verdict(&values, &[0.0], weighted).answer, [20.0]);

    let bits = on_a_line(Task::Bits, &[1., 2., 3.], &[0., 1., 1., 1., 1., 0.]);
    assert_eq!(verdict(&bits, &[0.0], with_k(3)).answer, [1.0, 1.0]);
    let level = verdict(&bits, &[0.0], with_k(2));
    assert_eq!((level.answer, level.tied), (vec![0.0, 1.0], vec![0]));
}

#[test]
fn a_wide_column_swamps_until_scaling_is_on() {
    let dataset = classified(3, &[0., 7., 0., 1., 7., 400.], &[BLUE, RED]);
    let swamping = NearestNeighbours::fit(&dataset, with_k(1)).unwrap().swamping();
    assert_eq!(swamping, Some(SwampingColumn { column: 2, times: 400.0 }));
    let scaled =
        NearestNeighbours::fit(&dataset, NeighbourSettings { scaled: true, ..with_k(1) }).unwrap();
    assert_eq!((scaled.swamping(), scaled.units()), (None, &[0.5, 1.0, 200.0][..]));
    assert_eq!(neighbours(&dataset, &[1., 7., 150.], with_k(1)).unwrap().winner, BLUE);
    assert_eq!(scaled.explain(&[1., 7., 150.]).unwrap().1.answer, [RED as f64]);
}

#[test]
fn bad_requests_name_their_cause() {
    use NeighboursError::*;
    let pair = classified(1, &[0., 1.], &[BLUE, RED]);
    let refusal = |dataset, query: &[f64], k| neighbours(dataset, query, with_k(k)).unwrap_err();
    assert_eq!(refusal(&pair, &[0.], 0), KOutOfRange { k: 0, most: 1000 });
    assert_eq!(refusal(&pair, &[0.], 3), KAboveCount { k: 3, count: 2 });
    assert_eq!(refusal(&pair, &[0., 0.], 1), QueryLength { expected: 1, found: 2 });
    assert_eq!(refusal(&pair, &[f64::NAN], 1), QueryValue { index: 0 });
    assert_eq!(refusal(&pair, &[1e200], 1), QueryValue { index: 0 });
    assert_eq!(refusal(&Dataset::default(), &[], 1), NoNeighbours);
}

#[test]
fn a_survey_gives_the_same_results_however_it_is_sliced() {
    let dataset = classified(1, &[1., 2., 4., 7., 11., 16.], &[0, 0, 1, 0, 1, 1]);
    let model = NearestNeighbours::fit(&dataset, with_k(3)).unwrap();
    let (whole, mut sliced) = (surveyed(&model, &dataset), Survey::new(&model, &dataset));
    for done in 1..=6 {
        assert!(!sliced.is_finished());
        sliced.advance(&model, &dataset, 0);
        assert_eq!(sliced.answered().len(), done);
    }
    assert_eq!((sliced.outputs(), sliced.curve(&model)), (whole.outputs(), whole.curve(&model)));
}

#[test]
fn a_survey_begun_again_for_another_vote_is_the_same_as_a_new_one() {
    // Few places, so that most distances tie.
    let inputs: Vec<f64> = (0..400).map(|at| f64::from(at * at % 13)).collect();
    let classes: Vec<usize> = (0..200).map(|row| row % 7 % 3).collect();
    let parts = (0..200).map(|row| Part::ALL[row % 4 % 3]).collect();
    let dataset = split(2, &inputs, &classes, parts);
    let first = NearestNeighbours::fit(&dataset, with_k(30)).unwrap();
    for (k, weighted, effort) in [(1, false, 0), (4, true, 1_000_000), (50, false, usize::MAX)] {
        let settings = NeighbourSettings { weighted, ..with_k(k) };
        let (model, mut earlier) = (first.voting(settings).unwrap(), Survey::new(&first, &dataset));
        earlier.advance(&first, &dataset, effort);
        let mut again = earlier.again(&model, &dataset).unwrap();
        again.advance(&model, &dataset, usize::MAX);
        let new = surveyed(&NearestNeighbours::fit(&dataset, settings).unwrap(), &dataset);
        assert_eq!((again.outputs(), again.curve(&model)), (new.outputs(), new.curve(&model)));
    }
    let wider = first.voting(with_k(51)).unwrap();
    assert!(surveyed(&first, &dataset).again(&wider, &dataset).is_none());
    assert!(first.voting(NeighbourSettings { scaled: true, ..with_k(30) }).is_none());
    assert!(first.voting(with_k(101)).is_none());
}

#[test]
fn a_lone_example_has_no_curve() {
    let lone = classified(1, &[1.], &[RED]);
    let model = NearestNeighbours::fit(&lone, with_k(1)).unwrap();
    assert_eq!(surveyed(&model, &lone).curve(&model).best, None);
}

#[test]
fn the_working_of_a_wide_row_lists_the_largest_terms_and_sums_the_rest() {
    let (example, query): (Vec<f64>, _) = ((0..40).map(f64::from).collect(), [0.0; 40]);
    let model = NearestNeighbours::fit(&classified(40, &example, &[RED]), with_k(1)).unwrap();
    let working = model.working(&query, &example);
    assert_eq!((working.terms[0].difference, working.terms[0].term), (-39.0, 1521.0));
    assert_eq!((working.terms.len(), working.others, working.others_total), (32, 8, 140.0));
    assert_eq!(working.distance, model.nearest(&query, 1).unwrap()[0].distance);
}
