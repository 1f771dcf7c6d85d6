use super::*;

fn activity(list: &str, controls: &str) -> String {
    let other = if list == "locked" { "hidden" } else { "locked" };
    let lists = format!(r#""{list}": [{controls}], "{other}": []"#);
    format!(r#"{{"setActivity": {{"title": "", "instructions": "", "goal": [], {lists}}}}}"#)
}

fn locking(before: &str, controls: &str) -> Playground {
    after(commands(&format!("{before}, {}", activity("locked", controls))))
}

fn assert_refused(playground: &mut Playground, command: &str) {
    let before = playground.save();
    assert_eq!(then(playground, command), Err(PlaygroundError::Locked.into()), "{command}");
    assert_eq!(playground.save(), before);
}

#[test]
fn a_ready_set_leaves_locked_layers_and_a_locked_rate_as_they_are() {
    let mut playground = locking(r#""pause""#, r#""layers", "rate""#);
    let training = playground.trainer().training;
    then(&mut playground, r#"{"board": {"plane": {"ready": "spirals"}}}"#).unwrap();
    assert!(playground.network().sizes().eq([2, 5, 1]));
    assert_eq!(playground.trainer().training, training);
    assert_refused(&mut playground, r#""addLayer""#);
}

#[test]
fn a_sketchs_neurons_are_layers_and_its_targets_are_data() {
    let bump = r#"{"show": "sketch"}, {"board": {"sketch": {"load": "bump"}}}"#;
    let delete = r#"{"board": {"sketch": {"delete": [2]}}}"#;
    let load = r#"{"board": {"sketch": {"load": "step"}}}"#;
    let mut layers = locking(bump, r#""layers""#);
    let Board::Sketch(sketch) = layers.board() else { panic!("the sketch is open") };
    let clear =
        format!(r#"{{"board": {{"sketch": {{"clearTargets": {}}}}}}}"#, sketch.paper.graphs[0].id);
    assert_refused(&mut layers, delete);
    assert_refused(&mut layers, load);
    then(&mut layers, &clear).unwrap();
    let mut data = locking(bump, r#""data""#);
    assert_refused(&mut data, &clear);
    then(&mut data, delete).unwrap();
}

#[test]
fn a_locked_setting_cannot_travel_with_a_free_one() {
    let mut playground = locking(r#"{"setTraining": {}}"#, r#""settings", "boards""#);
    assert_refused(&mut playground, r#"{"setTraining": {"rate": 0.5, "batch": 9}}"#);
    assert_refused(&mut playground, r#"{"setNeighbours": {"k": 9}}"#);
    assert_refused(&mut playground, r#"{"setThreshold": 0.1}"#);
    assert_refused(&mut playground, r#"{"newBoard": "rows"}"#);
    then(&mut playground, r#"{"setTraining": {"rate": 0.5}}"#).unwrap();
    // Hidden settings leave the controls that are still in view.
    let hiding = activity("hidden", r#""settings""#);
    then(&mut playground, &format!(r#"{hiding}, {{"setNeighbours": {{"k": 9}}}}"#)).unwrap();
}

#[test]
fn undo_and_rewind_never_lead_out_of_an_activity() {
    let mut playground = locking(r#"{"step": 5}, "addLayer", {"step": 5}"#, r#""layers""#);
    let locked = playground.save();
    then(&mut playground, r#""undo", {"rewind": 0}"#).unwrap();
    assert_eq!(playground.save(), locked);

    let mut pupil = after([Command::Step(3), Command::Open(locked.clone())]);
    then(&mut pupil, r#""undo""#).unwrap();
    assert_eq!(pupil.save(), locked);
}

#[test]
fn a_rate_that_is_no_lower_brings_no_earlier_weights_back() {
    let trained = r#"{ "step": 20 }, { "setParameter": { "parameter": { "layer": 1, "neuron": 0 }, "value": 50 } }"#;
    let mut playground = locking(trained, r#""rate", "restart", "weights""#);
    let before = playground.network().clone();
    then(&mut playground, r#"{ "remedy": "lower-rate" }"#).unwrap();
    assert!(*playground.network() == before);
}
