use super::*;
use crate::boards::sketch::SketchEdit;
use crate::boards::{Board, BoardEdit};
use crate::playground::Command;

fn after(commands: &str) -> Playground {
    let mut playground = Playground::first().unwrap();
    apply(&mut playground, commands);
    playground
}

fn read(playground: &Playground, condition: &str) -> (bool, Option<f64>) {
    let reading = playground.read(&serde_json::from_str(condition).unwrap());
    (reading.met, reading.value)
}

/// AND, answered by a neuron that fires for every row but (0, 0).
const OR_FOR_AND: &str = r#"{"board": {"plane": {"ready": "and"}}}, {"removeLayer": 0},
        {"setParameter": {"parameter": {"layer": 0, "neuron": 0, "input": 0}, "value": 2}},
        {"setParameter": {"parameter": {"layer": 0, "neuron": 0, "input": 1}, "value": 2}},
        {"setParameter": {"parameter": {"layer": 0, "neuron": 0, "input": null}, "value": -1}}"#;

#[test]
fn bounds_are_included_and_an_empty_part_meets_nothing() {
    let playground = after(&format!(r#"{OR_FOR_AND}, {{"setTraining": {{"rate": 0.1}}}}"#));
    let accuracy = |part, least| {
        read(&playground, &format!(r#"{{"accuracy": {{"part": "{part}", "least": {least}}}}}"#))
    };
    assert_eq!(accuracy("train", 0.5), (true, Some(0.5)));
    assert_eq!(accuracy("train", 0.51), (false, Some(0.5)));
    assert_eq!(accuracy("test", 0.0), (false, None));
    assert!(read(&playground, r#"{"between": {"measure": "rate", "most": 0.1}}"#).0);
    let smallest = r#"{"between": {"measure": "smallestClass", "least": 2}}"#;
    assert_eq!(read(&playground, smallest), (false, Some(1.0)));
}

#[test]
fn the_neighbours_are_judged_on_their_own_answers_and_have_no_neurons() {
    let accuracy = r#"{"accuracy": {"part": "test", "least": 0.95}}"#;
    let small = r#"{"hiddenNeurons": {"most": 5}}"#;
    let (untrained, neighbours) = (after(""), after(r#"{"setModel": "neighbours"}"#));
    assert!(!read(&untrained, accuracy).0 && read(&untrained, small).0);
    assert!(read(&neighbours, accuracy).0 && !read(&neighbours, small).0);
}

#[test]
fn a_threshold_of_zero_finds_every_positive_and_clears_no_negative() {
    let playground = after(r#"{"board": {"plane": {"ready": "blobs"}}}, {"setThreshold": 0}"#);
    assert_eq!(playground.measure(GoalMeasure::Sensitivity), Some(1.0));
    assert_eq!(playground.measure(GoalMeasure::Specificity), Some(0.0));
    assert_eq!(after("").measure(GoalMeasure::Sensitivity), None);
}

#[test]
fn specificity_is_that_of_the_model_on_display() {
    let blobs = r#"{"board": {"plane": {"ready": "blobs"}}}, {"setThreshold": 0}"#;
    let with = |model| after(&format!(r#"{blobs}, {{"setModel": "{model}"}}"#));
    assert!(with("neighbours").measure(GoalMeasure::Specificity) > Some(0.9));
    assert_eq!(with("both").measure(GoalMeasure::Specificity), Some(0.0));
}

#[test]
fn a_link_that_skips_a_layer_adds_no_hidden_neuron() {
    let mut bump = after(r#"{"show": "sketch"}, {"board": {"sketch": {"load": "bump"}}}"#);
    let Board::Sketch(sketch) = bump.board() else { panic!("the sketch is open") };
    let [from, to] = [0, 3].map(|at| sketch.paper.neurons[at].id);
    let skip = BoardEdit::Sketch(SketchEdit::Connect { from, to });
    bump.apply(Command::Board(skip), None).unwrap();
    assert_eq!(bump.network().layers()[0].size(), 3);
    assert_eq!(bump.measure(GoalMeasure::HiddenNeurons), Some(2.0));
}

#[test]
fn a_fact_about_another_board_or_a_missing_column_is_false() {
    let iris = after(r#"{"show": "table"}"#);
    assert!(read(&iris, r#"{"is": {"encoded": [0, "standard"]}}"#).0);
    for fact in [r#"{"encoded": [99, "standard"]}"#, r#"{"plane": "iris"}"#, r#""plotted""#] {
        assert!(!read(&iris, &format!(r#"{{"is": {fact}}}"#)).0, "{fact}");
    }
}

fn apply(playground: &mut Playground, commands: &str) {
    for command in serde_json::from_str::<Vec<Command>>(&format!("[{commands}]")).unwrap() {
        playground.apply(command, None).unwrap();
    }
}

fn activity(goal: &str) -> String {
    format!(r#"{{"title": "", "instructions": "", "goal": [{goal}], "hidden": [], "locked": []}}"#)
}

fn with_goal(goal: &str) -> Playground {
    after(&format!(r#"{{"setActivity": {}}}"#, activity(goal)))
}

fn is_met(playground: &Playground) -> bool {
    playground.goal().iter().all(|reading| reading.met)
}

const TEN_STEPS: &str = r#"{"between": {"measure": "steps", "least": 10, "most": 10}}"#;
const TEN: &str = r#"{"step": 10}"#;

/// A set-up that a goal may ask for, and the edit that gives it.
const SET_UPS: [(&str, &str); 4] = [
    (r#"{"is": {"blame": "shortcut"}}"#, r#"{"setTraining": {"blame": "shortcut"}}"#),
    (r#"{"hiddenNeurons": {"most": 2}}"#, r#"{"resizeLayer": {"layer": 0, "size": 2}}"#),
    (r#"{"between": {"measure": "hiddenLayers", "least": 2}}"#, r#""addLayer""#),
    (r#"{"is": "stopsAtBest"}"#, r#"{"setStop": {"patience": 5}}"#),
];

#[test]
fn steps_before_the_change_asked_for_leave_no_trace() {
    for (set_up, change) in SET_UPS {
        let goal = format!("{set_up}, {TEN_STEPS}");
        let (mut in_order, mut too_soon) = (with_goal(&goal), with_goal(&goal));
        apply(&mut in_order, &format!("{change}, {TEN}"));
        apply(&mut too_soon, TEN);
        let waiting =
            GoalReading { met: false, value: Some(0.0), snag: Some(GoalSnag::NotCounted) };
        assert_eq!(too_soon.goal()[1], waiting, "{set_up}");
        apply(&mut too_soon, change);
        assert!(!is_met(&too_soon), "{set_up}");
        apply(&mut too_soon, TEN);
        assert!(is_met(&too_soon), "{set_up}");
        assert_eq!(too_soon.trainer(), in_order.trainer(), "{set_up}");
    }
}

#[test]
fn undo_rewind_and_a_reload_never_bring_back_steps_that_did_not_count() {
    for (set_up, change) in SET_UPS {
        let mut playground = with_goal(&format!("{set_up}, {TEN_STEPS}"));
        apply(&mut playground, TEN);
        let trained = playground.trainer().clone();
        apply(&mut playground, &format!(r#"{change}, "undo""#));
        assert_eq!(*playground.trainer(), trained, "{set_up}");
        for way_back in [r#""redo""#, r#"{"rewind": 10}"#, r#""undo", "undo", "redo""#] {
            assert!(!is_met(&playground), "{set_up}");
            apply(&mut playground, way_back);
            assert!(!is_met(&Playground::load(&playground.save()).unwrap()), "{set_up}");
        }
        assert!(!is_met(&playground), "{set_up}");
    }
}

#[test]
fn other_edits_carry_on_and_so_do_all_under_a_goal_that_counts_no_steps() {
    let (set_up, change) = SET_UPS[1];
    let mut counted = with_goal(&format!("{set_up}, {TEN_STEPS}"));
    apply(
        &mut counted,
        &format!(r#"{change}, {TEN}, {{"resizeLayer": {{"layer": 0, "size": 1}}}}"#),
    );
    let mut uncounted = with_goal(set_up);
    apply(&mut uncounted, &format!("{TEN}, {change}"));
    assert_eq!(
        [counted, uncounted].map(|one| (is_met(&one), one.work().run.step())),
        [(true, 10); 2]
    );
}

#[test]
fn a_goal_says_when_training_has_gone_past_it() {
    let mut playground = with_goal(&format!(r#"{TEN_STEPS}, {{"is": {{"firstStep": 3}}}}"#));
    let after = |playground: &mut Playground, commands| {
        apply(playground, commands);
        playground.goal().iter().map(|reading| (reading.met, reading.snag)).collect::<Vec<_>>()
    };
    let [short, met, past] = [(false, None), (true, None), (false, Some(GoalSnag::TooFar))];
    assert_eq!(after(&mut playground, r#"{"choose": 3}, "learn""#), [short, met]);
    assert_eq!(after(&mut playground, r#""propagate""#), [short, past]);
    assert_eq!(after(&mut playground, TEN), [past, past]);
}

#[test]
fn only_what_has_a_value_on_this_board_can_be_measured() {
    let goal = [
        r#"{"accuracy": {"part": "test", "least": 0.9}}"#,
        r#"{"error": {"part": "train", "most": 0.1}}"#,
        r#"{"hiddenNeurons": {"most": 4}}"#,
        TEN_STEPS,
    ];
    for (change, expected) in [
        (r#""pause""#, [true; 4]),
        (r#"{"board": {"plane": {"ready": "xor"}}}"#, [false, true, true, true]),
        (r#"{"board": {"plane": {"ready": "wave"}}}"#, [false, true, true, true]),
        (r#"{"board": {"plane": {"ready": "blank"}}}"#, [false, false, true, false]),
        (r#"{"setModel": "neighbours"}"#, [true, false, false, false]),
    ] {
        let mut playground = after(change);
        let found = goal.map(|one| playground.can_measure(&serde_json::from_str(one).unwrap()));
        assert_eq!(found, expected, "{change}");
    }
}
