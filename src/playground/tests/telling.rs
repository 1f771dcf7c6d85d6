use super::*;

fn told(json: &str) -> (Playground, Telling) {
    let playground = after(commands(json));
    let telling = playground.telling(0).unwrap();
    (playground, telling)
}

#[test]
fn the_line_has_the_numbers_of_the_real_step() {
    for ready in ["rings", "moons"] {
        let start = format!(r#"{{"board":{{"plane":{{"ready":"{ready}"}}}}}}, "propagate""#);
        let (mut playground, propagated) = told(&start);
        let row = playground.diagram(0).rows[0] as usize;
        let class = playground.data.class(row);
        let chance = |playground: &Playground| {
            let outputs = playground.network().predict_rows(&playground.data.inputs, &[row as u32]);
            match *outputs.row(0) {
                [second] if class == 0 => 1.0 - second,
                [second] => second,
                ref all => all[class],
            }
        };
        let before = chance(&playground);
        assert!((propagated.said.confidence_in_truth.unwrap() - before).abs() < 1e-6);
        assert_eq!(propagated.said.right, Some(propagated.said.class == Some(class)));
        assert_eq!(propagated.after, None);

        playground.learn().unwrap();
        let learned = playground.telling(0).unwrap();
        assert_eq!(learned.said, propagated.said);
        let after = learned.after.unwrap().confidence_in_truth.unwrap();
        assert!((after - chance(&playground)).abs() < 1e-6 && after > before);
        assert!(!learned.strayed);
    }
}

#[test]
fn the_smallest_image_is_told_as_it_is_worked_by_hand() {
    let (_, telling) =
        told(r#"{"show":"images"}, {"board":{"images":{"ready":"one-image"}}}, "learn""#);
    // Two black pixels, four hidden neurons, and every weight 0.5.
    let sigmoid = |sum: f64| 1.0 / (1.0 + (-sum).exp());
    let output = sigmoid(4.0 * 0.5 * sigmoid(2.0 * 0.5));
    assert!(telling.said.values.iter().all(|value| (value - output).abs() < 1e-6));
    assert_eq!(telling.truth.unwrap().values, [1.0, 0.0]);
    assert_eq!((telling.said.right, telling.said.confidence), (Some(false), None));
}

#[test]
fn a_price_is_told_in_the_units_of_the_table() {
    let flats = r#"{"show":"table"}, {"board":{"table":{"sample":"flats"}}}"#;
    let (_, telling) = told(&format!(r#"{flats}, {{"step":3000}}, "propagate""#));
    assert!((telling.said.values[0] / telling.truth.unwrap().values[0] - 1.0).abs() < 0.5);
    assert_eq!(telling.said.right, None);
}

#[test]
fn a_step_that_takes_a_price_further_off_is_owned_up_to() {
    let (mut playground, _) =
        told(r#"{"show":"table"}, {"board":{"table":{"sample":"flats"}}}, {"step":500}, "learn""#);
    let mut strays = 0;
    for _ in 0..100 {
        playground.learn().unwrap();
        let Telling { said, truth, after, strayed, .. } = playground.telling(0).unwrap();
        let price = truth.unwrap().values[0];
        let [before, after] = [said, after.unwrap()].map(|said| (said.values[0] - price).abs());
        assert_eq!(strayed, after > before);
        strays += usize::from(strayed);
    }
    assert!((1..100).contains(&strays));
}

#[test]
fn a_probe_has_no_right_answer_and_rest_has_nothing_to_tell() {
    let (_, telling) = told(r#"{"query":[0.5,0.5]}"#);
    assert_eq!((telling.truth, telling.said.right), (None, None));
    assert_eq!(after([]).telling(0), None);
}

#[test]
fn only_settings_changed_by_hand_are_named() {
    let mut playground = after([]);
    for json in [
        r#"{"resizeLayer":{"layer":0,"size":3}}"#,
        r#"{"board":{"plane":{"ready":"spirals"}}}"#,
        r#"{"show":"images"}"#,
        r#"{"board":{"images":{"ready":"one-image"}}}"#,
        r#"{"show":"sketch"}"#,
        r#"{"show":"table"}"#,
        r#"{"board":{"table":{"sample":"penguins"}}}"#,
        r#"{"board":{"table":{"predict":3}}}"#,
    ] {
        then(&mut playground, json).unwrap();
        assert_eq!(playground.tuned(), [], "{json}");
    }
    let training = Training { rate: 0.77, ..playground.trainer().training };
    playground.apply(Command::SetTraining(training), None).unwrap();
    then(&mut playground, r#"{"setBias":false}, {"setSpeed":1}"#).unwrap();
    assert_eq!(playground.tuned(), [Tuned::Biases, Tuned::Rate, Tuned::Speed]);
}
