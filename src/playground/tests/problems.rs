use super::*;

const XOR: &str = r#"{"board": {"plane": {"ready": "xor"}}}"#;
const SPIRALS: &str = r#"{"board": {"plane": {"ready": "spirals"}}}"#;

fn made_by(json: &str) -> Playground {
    after(commands(json))
}

fn shape(playground: &Playground) -> Vec<usize> {
    playground.network().sizes().collect()
}

#[test]
fn a_ready_set_inherits_no_weights_settings_threshold_or_query() {
    let mut visited = made_by(&format!(
        r#"{SPIRALS}, {{"step": 500}}, {{"setThreshold": 0.9}}, {{"query": [2.5, 2.5]}},
        {{"setTraining": {{"rate": 7}}}}, {XOR}"#
    ));
    let direct = made_by(XOR);
    assert_eq!((visited.trainer(), visited.choices()), (direct.trainer(), direct.choices()));
    let said = FreshStart { was_trained: true, offers_network: false };
    assert_eq!(visited.status().fresh_start, Some(said));
    then(&mut visited, r#""undo""#).unwrap();
    assert_eq!((visited.status().step, visited.choices().threshold), (500, 0.9));
}

#[test]
fn the_users_shape_stays_until_the_sets_own_is_asked_for() {
    let mut playground =
        made_by(&format!(r#"{{"resizeLayer": {{"layer": 0, "size": 3}}}}, {SPIRALS}"#));
    assert_eq!(shape(&playground), [2, 3, 1]);
    assert!(playground.status().fresh_start.unwrap().offers_network);
    then(&mut playground, r#""useSuggested""#).unwrap();
    assert_eq!(playground.trainer(), made_by(SPIRALS).trainer());
}

#[test]
fn a_split_or_a_preparation_draws_new_weights_and_keeps_the_users_settings() {
    let own = r#"{"resizeLayer": {"layer": 0, "size": 3}}, {"setTraining": {"rate": 0.07}}"#;
    let split = r#"{"shares": {"validation": 0, "test": 0.3}, "inFileOrder": false, "seed": 5}"#;
    for (board, edit) in [
        (r#"{"show": "table"}"#, format!(r#"{{"table": {{"split": {split}}}}}"#)),
        (r#"{"show": "table"}"#, r#"{"table": {"scaleAll": "as-is"}}"#.to_owned()),
        (r#"{"newBoard": "rows"}"#, r#"{"rows": {"holdOut": 1}}"#.to_owned()),
    ] {
        let edit = format!(r#"{{"board": {edit}}}"#);
        let trained = made_by(&format!(r#"{board}, {own}, {{"step": 300}}, {edit}"#));
        let never_trained = made_by(&format!("{board}, {own}, {edit}"));
        assert_eq!(trained.trainer(), never_trained.trainer(), "{edit}");
        assert_eq!((shape(&trained)[1], trained.trainer().training.rate), (3, 0.07));
    }
}

#[test]
fn biases_come_back_as_they_were_even_after_a_reload_and_a_new_neuron() {
    let trained = made_by(r#"{"step": 200}"#);
    let off =
        made_by(r#"{"step": 200}, {"setBias": false}, {"resizeLayer": {"layer": 0, "size": 6}}"#);
    assert_eq!(off.network().layers()[0].biases(), [0.0; 6]);
    let mut reloaded = Playground::load(&off.save()).unwrap();
    then(&mut reloaded, r#"{"setBias": true}"#).unwrap();
    assert_eq!(
        reloaded.network().layers()[0].biases()[..5],
        trained.network().layers()[0].biases()
    );
}

const BUMP: &str = r#"{"show": "sketch"}, {"board": {"sketch": {"load": "bump"}}}"#;
const REWIRE: &str =
    r#"{"board": {"sketch": {"setActivation": {"neuron": 2, "activation": "tanh"}}}}"#;

#[test]
fn a_sketch_keeps_its_biases_while_they_are_off() {
    let switched = format!(r#"{BUMP}, {{"setBias": false}}, {REWIRE}, {{"setBias": true}}"#);
    assert_eq!(made_by(&switched).network(), made_by(&format!("{BUMP}, {REWIRE}")).network());
}

#[test]
fn a_rewired_sketch_restarts_from_its_first_weights() {
    let steps = r#"{"step": 90}"#;
    let restarted =
        made_by(&format!(r#"{BUMP}, {steps}, {REWIRE}, {steps}, {{"restart": "same"}}"#));
    assert_eq!(restarted.network(), made_by(&format!("{BUMP}, {REWIRE}")).network());
}

#[test]
fn undo_after_a_rewind_goes_back_to_where_training_was() {
    let playground = made_by(r#"{"step": 40}, {"rewind": 30}, {"rewind": 10}, "undo""#);
    assert_eq!(playground.status().step, 40);
}
