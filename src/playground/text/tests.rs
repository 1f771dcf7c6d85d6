mod defaults;
mod working;

use super::*;
use crate::boards::GivenText;
use crate::data::Part;
use crate::data::text::Unit;
use crate::document::Condition;
use crate::json::from_json;
use crate::models::network::Parameter;
use crate::playground::tests::{after, commands, then};
use crate::playground::{Error, PhaseName};

const ATTENTION: &str = r#"{"insertLayer": {"at": 1, "layer": {"kind": "attention", "heads": 4}}}"#;

/// The Text board with one of its ready texts, then more commands.
fn ready(text: &str, more: &str) -> Playground {
    open(&format!(r#"{{"ready": "{text}"}}"#), more)
}

fn own(text: &str, more: &str) -> Playground {
    let mut playground =
        open(&serde_json::json!({"own": {"text": text}}).to_string(), r#""holdNothingOut""#);
    then(&mut playground, more).unwrap();
    playground
}

fn open(edit: &str, more: &str) -> Playground {
    after(commands(&format!(r#"{{"show": "text"}}, {{"board": {{"text": {edit}}}}}, {more}"#)))
}

fn code(outcome: Result<()>) -> String {
    let refusal: Error = outcome.unwrap_err();
    serde_json::to_value(refusal).unwrap()["code"].as_str().unwrap().to_owned()
}

#[test]
fn a_step_reads_the_window_before_its_token() {
    // The tokens are the end, b, o and a. Row 5 is the last b.
    let playground = own("bob\nab", r#"{"board": {"text": {"context": 3}}}, {"propagateRow": 5}"#);
    let pass = &playground.step_in_progress().unwrap().pass;
    assert_eq!((pass.input(0), pass.target(0)), (&[0.0, 0.0, 3.0][..], &[0.0, 1.0, 0.0, 0.0][..]));
    let diagram = playground.text_diagram(0).unwrap();
    assert_eq!((&*diagram.window[2].text, &*diagram.answer.unwrap().text), ("a", "b"));
    let last = &diagram.layers[1];
    for (&token, neuron) in last.drawn.iter().zip(&last.cells.neurons) {
        assert_eq!(neuron.output, Some(pass.outputs(2, 0)[token]));
    }
    assert_eq!(playground.telling(0).unwrap().truth.unwrap().class, Some(1));
}

#[test]
fn the_score_in_slices_is_that_of_every_example() {
    let playground = ready("first-names-en", r#"{"step": 20}"#);
    let (data, sample) = (playground.data(), playground.scores_so_far()[0].unwrap());
    let rows = data.parts.rows(Part::Train);
    let error = |&row: &u32| {
        let chances = playground.network().trace(&data.input(row as usize)).pop().unwrap().outputs;
        -f64::from(chances[data.class(row as usize)]).ln()
    };
    let by_hand = rows.iter().map(error).sum::<f64>() / rows.len() as f64;
    let whole = playground.scores()[0].unwrap();
    assert!(sample.count < whole.count && whole.count == rows.len());
    assert!(
        (f64::from(whole.error) - by_hand).abs() < 1e-5
            && (sample.error - whole.error).abs() < 0.05
    );
}

#[test]
fn a_million_examples_of_a_thousand_tokens_train_and_write() {
    let signs: Vec<char> = ('\u{100}'..'\u{2af}').chain('\u{4e00}'..'\u{5060}').collect();
    let mut text: String = signs.iter().cycle().take(60 * signs.len()).collect();
    text += &"abc def\n".repeat((1_100_000 - text.len()) / 8);
    let given = GivenText { text, unit: Some(Unit::Letter), context: Some(16) };
    let mut playground = Playground::of_text(given, from_json(r#"{"seed": 1}"#).unwrap()).unwrap();
    let data = playground.data().clone();
    assert!(data.len() > 990_000 && data.targets.columns() == 1_000);
    assert_eq!(data.inputs.bytes() + data.targets.bytes() + data.raw_inputs.values.len(), 0);
    playground.step(100).unwrap();
    assert!(playground.scores_so_far()[0].unwrap().count < 1_000);
    assert_eq!(playground.generate("ab", 0.0, 1).unwrap(), "abc def");
}

#[test]
fn the_users_layers_stay_and_follow_the_tokens_of_each_text() {
    let mut playground = ready("sentences-en", ATTENTION);
    for edit in [r#"{"ready": "first-names-fr"}"#, r#"{"context": 3}"#, r#"{"unit": "word"}"#] {
        then(&mut playground, &format!(r#"{{"step": 1}}, {{"board": {{"text": {edit}}}}}"#))
            .unwrap();
        let (network, tokens) = (playground.network(), playground.vocabulary().unwrap().size());
        assert_eq!(
            (network.embedding().unwrap().spec().tokens, network.outputs()),
            (tokens, tokens)
        );
        assert!(network.attention().is_some() && playground.status().step == 0);
    }
}

#[test]
fn an_embedding_is_resized_around_the_weights_that_it_has() {
    for first in [ATTENTION, r#""pause""#] {
        let mut playground = ready("trades-en", &format!(r#"{first}, {{"step": 5}}"#));
        let before = playground.network().clone();
        then(&mut playground, r#"{"resizeLayer": {"layer": 0, "size": 20}}, {"step": 0}"#).unwrap();
        assert_eq!(
            playground.network().embedding().unwrap().list(7)[..16],
            *before.embedding().unwrap().list(7)
        );
        then(&mut playground, r#"{"resizeLayer": {"layer": 0, "size": 16}}"#).unwrap();
        assert_eq!(*playground.network(), before);
        then(&mut playground, r#"{"resizeLayer": {"layer": 0, "size": 6}}, "learn""#).unwrap();
        assert!(playground.network().attention().is_none_or(|it| it.heads().count == 3));
    }
}

#[test]
fn what_cannot_be_is_refused_and_changes_nothing() {
    let mut playground = ready("trades-en", r#""learn""#);
    let before = playground.save();
    for (command, expected) in [
        (r#"{"removeLayer": 0}"#, "text-network"),
        (r#"{"setActivation": {"layer": 2, "activation": "sigmoid"}}"#, "text-network"),
        (
            r#"{"insertLayer": {"at": 2, "layer": {"kind": "attention", "heads": 1}}}"#,
            "needs-embedding",
        ),
        (r#"{"insertLayer": {"at": 1, "layer": {"kind": "attention", "heads": 3}}}"#, "head-count"),
        (r#"{"board": {"text": {"own": {"text": "word word"}}}}"#, "text-too-short"),
        (r#"{"board": {"text": {"context": 17}}}"#, "context-range"),
        (r#"{"write": {"temperature": -1}}"#, "choice-range"),
        (r#"{"write": {"choose": 999}}"#, "bad-argument"),
        (r#"{"write": {"draw": "neighbours"}}"#, "no-neighbours"),
        (r#"{"tryStarts": {"epochs": 1, "patient": false}}"#, "not-for-text"),
    ] {
        assert_eq!(code(then(&mut playground, command)), expected);
        assert_eq!(playground.save(), before);
    }
    assert_eq!(code(then(&mut after([]), r#"{"write": "back"}"#)), "only-for-text");
}

#[test]
fn a_run_rewinds_and_reloads_to_the_same_bits() {
    let weight = Parameter { layer: 0, neuron: 1, input: Some(2) };
    let set = serde_json::json!({"setParameter": {"parameter": weight, "value": 0.5}});
    let steps = format!(r#"{{"step": 7}}, {ATTENTION}, {{"step": 6}}, {set}, {{"step": 7}}"#);
    let mut playground = ready("sentences-fr", &steps);
    let end = playground.work().run.clone();
    then(&mut playground, r#"{"write": {"start": "le chat"}}, {"rewind": 3}"#).unwrap();
    let mut loaded = Playground::load(&playground.save()).unwrap();
    loaded.step(17).unwrap();
    assert_eq!((&loaded.work().run, &*loaded.writing().line), (&end, "le chat"));
}

#[test]
fn a_line_is_written_token_by_token_from_the_counts() {
    let mut playground =
        own("bob\nbob\nbob\nba", r#"{"setCounted": 2}, {"write": {"start": "b"}}"#);
    let bars = |playground: &Playground| {
        let NextTokens { bars, rest, seen } = playground.next_bars(Model::Counts, 1).unwrap();
        (bars[0].token.text.clone(), bars[0].chance, bars[0].plain, rest, seen)
    };
    assert_eq!(bars(&playground), ("o".into(), 0.75, 0.75, 0.25, Some(4)));
    then(&mut playground, r#"{"write": {"temperature": 0.5}}"#).unwrap();
    assert!((bars(&playground).1 - 0.9).abs() < 1e-6 && bars(&playground).2 == 0.75);

    then(&mut playground, r#"{"write": {"draw": "counts"}}"#).unwrap();
    let state = playground.writing_state().unwrap();
    assert_eq!(state.line, if state.last_draw.unwrap().fell < 0.9 { "bo" } else { "ba" });
    assert_eq!(playground.phase(), PhaseName::Probing);

    let mut state = |json| {
        then(&mut playground, json).unwrap();
        let WritingState { line, origin, unknown, .. } = playground.writing_state().unwrap();
        (line, origin, unknown.concat())
    };
    let finished =
        r#"{"write": "back"}, {"write": {"choose": 2}}, {"write": {"finish": "counts"}}"#;
    assert_eq!(state(finished), ("bob".into(), Some(Origin::Copied), String::new()));
    assert_eq!(state(r#"{"write": {"choose": 2}}"#), ("o".into(), None, String::new()));
    let typed = r#"{"write": {"start": "bé"}}, {"write": {"choose": 0}}"#;
    assert_eq!(state(typed), ("bé".into(), Some(Origin::Invented), "é".into()));
    for goal in [r#"{"is": "lineEnded"}"#, r#"{"is": {"written": ["é"]}}"#, r#"{"is": "ownText"}"#]
    {
        assert!(playground.meets(&from_json::<Condition>(goal).unwrap()), "{goal}");
    }
}

#[test]
fn samples_say_whether_the_training_lines_have_them() {
    let playground = ready("first-names-fr", r#"{"setCounted": 4}"#);
    let (data, samples) = (playground.data(), playground.samples(Model::Counts, 20));
    let corpus = &data.text.as_ref().unwrap().corpus;
    for Sample { text, origin, .. } in &samples {
        let line = corpus.lines().iter().position(|line| **line == **text);
        let expected = match line.map(|line| data.parts.of(corpus.examples_of(line).start)) {
            Some(Part::Train) => Origin::Copied,
            Some(_) => Origin::HeldOut,
            None => Origin::Invented,
        };
        assert_eq!(*origin, expected, "{text}");
    }
    let has = |origin| samples.iter().any(|sample| sample.origin == origin);
    assert!(has(Origin::Copied) && has(Origin::Invented));
    let held_out = corpus.line_of(data.parts.rows(Part::Test)[0] as usize);
    assert_eq!(playground.origin(&corpus.lines()[held_out], true), Origin::HeldOut);
}

#[test]
fn samples_last_a_moment_during_play_and_are_otherwise_those_of_the_present() {
    let mut playground = ready("first-names-fr", r#""play""#);
    let at =
        |playground: &Playground, time: f64| playground.paced_samples(Model::Network, 4, &|| time);
    let first = at(&playground, 0.0);
    playground.step(50).unwrap();
    assert!(at(&playground, 100.0) == first && at(&playground, 400.0) != first);
    let changes = [
        r#"{"step": 50}, "pause""#,
        r#"{"removeLayer": 1}"#,
        r#""undo""#,
        r#"{"write": "resample"}"#,
    ];
    for change in changes {
        let before = at(&playground, 400.0);
        then(&mut playground, change).unwrap();
        assert_eq!(at(&playground, 400.0), playground.samples(Model::Network, 4));
        assert_ne!(at(&playground, 400.0), before);
    }
}

#[test]
fn a_teacher_is_offered_goals_that_a_pupil_can_reach_on_a_text() {
    let mut playground = ready("sentences-fr", r#"{"write": {"temperature": 1}}"#);
    let offers = playground.offered_goals();
    let listed = serde_json::to_string(&offers).unwrap();
    assert!(listed.contains("temperature") && listed.contains("agreement"), "{listed}");
    then(&mut playground, r#"{"step": 1000}, {"write": {"temperature": 0.5}}"#).unwrap();
    for offer in offers {
        assert!(playground.meets(&offer), "{offer:?}");
    }
}

#[test]
fn the_calculation_picks_the_neuron_of_the_right_token() {
    let mut playground = ready("communes", r#"{"step": 20}"#);
    for _ in 0..5 {
        then(&mut playground, r#""learn", "propagate""#).unwrap();
        let request = r#"{"layer": 2, "example": 0, "backward": false,
            "detail": {"digits": 3, "unfolded": false}}"#;
        let site = playground.calculation(from_json(request).unwrap()).unwrap().site;
        let step = playground.step_in_progress().unwrap();
        assert_eq!(step.pass.target(0)[site.neuron().unwrap().1], 1.0);
    }
}

#[test]
fn a_lesson_neither_waits_for_all_the_scores_nor_starts_them_again() {
    let progress =
        |playground: &Playground| playground.predictor(Model::Network).unwrap().progress();
    let mut playground = ready("communes", r#"{"step": 1}"#);
    assert!(playground.offered_goals().iter().any(|goal| matches!(goal, Condition::Error { .. })));
    let at_first = progress(&playground);
    assert!(playground.survey(Model::Network) && progress(&playground) > at_first);
    let before = progress(&playground);
    playground.set_draft(None).unwrap();
    assert_eq!(progress(&playground), before);
}
