//! What the board's own network learns. The page trains on about 250,000 examples a second.

use super::*;

fn play(playground: &mut Playground, seconds: f64) {
    let steps = 250_000.0 * seconds / playground.trainer().training.batch as f64;
    playground.step(steps as u64).unwrap();
}

fn held_out_error(playground: &Playground, model: Model) -> f32 {
    playground.scores();
    playground.predictor(model).unwrap().score(Part::Test).unwrap().error
}

#[test]
fn the_communes_are_learnt_in_seconds_and_then_better_than_by_counting() {
    let mut playground = ready("communes", r#""pause""#);
    play(&mut playground, 1.0);
    assert!(held_out_error(&playground, Model::Network) < 2.0);
    play(&mut playground, 2.5);
    assert!(
        held_out_error(&playground, Model::Network) < held_out_error(&playground, Model::Counts)
    );
}

#[test]
fn attention_finds_the_distant_subject_and_counts_do_not() {
    for text in ["sentences-en", "sentences-fr"] {
        let mut playground = ready(text, ATTENTION);
        play(&mut playground, 0.3);
        let share = |playground: &Playground, model| {
            let Agreement { right, count } = playground.agreement(model).unwrap();
            assert_eq!(count, 200);
            right as f64 / count as f64
        };
        assert!(share(&playground, Model::Network) >= 0.95, "{text}");
        for length in 1..=5 {
            then(&mut playground, &format!(r#"{{"setCounted": {length}}}"#)).unwrap();
            assert!(share(&playground, Model::Counts) < 0.8, "{text} {length}");
        }
    }
}

#[test]
fn a_tiny_text_is_learnt_by_heart() {
    let playground = own("léa\nzoé 🐈\nмир", r#"{"step": 500}"#);
    assert!(playground.samples(Model::Network, 20).iter().all(|it| it.origin == Origin::Copied));
    assert_eq!(playground.generate("z", 0.0, 1).unwrap(), "zoé 🐈");
}
