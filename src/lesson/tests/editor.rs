use super::*;
use crate::playground::PlaygroundError::NotMeasurable;

/// Each step's id, with a dash if it carries on.
fn shape(teacher: &Playground) -> String {
    let steps = teacher.draft().unwrap().steps.iter();
    steps.map(|step| &step.id[4 + usize::from(step.start.is_some())..]).collect()
}

#[test]
fn the_first_step_always_has_a_start_and_the_last_edit_can_be_taken_back() {
    let mut teacher = teacher();
    let blobs = teacher.draft().unwrap().start_of(0).unwrap();
    let mut after = |one: Value| {
        let outcome = edit(&mut teacher, one).is_ok();
        assert_eq!(teacher.draft().unwrap().start_of(0).unwrap(), blobs);
        (outcome, shape(&teacher))
    };
    assert_eq!(after(json!({ "carryOn": "step-1" })), (false, "1-23-4".into()));
    assert_eq!(after(json!({ "move": { "step": "step-1", "to": 1 } })), (true, "213-4".into()));
    assert_eq!(after(json!("takeBack")), (true, "1-23-4".into()));
    assert_eq!(after(json!({ "remove": "step-1" })), (true, "23-4".into()));
    after(json!({ "remove": "step-3" }));
    after(json!({ "remove": "step-4" }));
    assert_eq!(after(json!({ "remove": "step-2" })), (false, "2".into()));
}

#[test]
fn what_cannot_be_measured_on_a_step_s_own_start_cannot_be_set_or_stay() {
    // XOR is open, and has no test examples. The second step is on the blobs, which have.
    let mut teacher = teacher();
    let on_test = json!({ "goal": [{ "error": { "part": "test", "most": 0.1 } }] });
    assert_eq!(rewrite(&mut teacher, 1, on_test.clone()), Ok(false));
    edit(&mut teacher, json!({ "showStart": "step-1" })).unwrap();
    let no_weight = json!({ "of": { "weight": { "layer": 5, "neuron": 0 } }, "within": 0 });
    for fields in [on_test, json!({ "number": no_weight })] {
        assert_eq!(rewrite(&mut teacher, 2, fields), Err(NotMeasurable.into()));
    }
    apply(&mut teacher, ready("xor"));
    assert_eq!(edit(&mut teacher, json!({ "startHere": "step-1" })), Ok(true));
    assert!(teacher.draft().unwrap().steps[1].goal.is_empty());
}

#[test]
fn a_trial_leaves_no_trace_in_the_handout_which_holds_no_draft() {
    let mut teacher = teacher();
    let handout = teacher.shared(None, true).unwrap();
    edit(&mut teacher, json!({ "try": "step-3" })).unwrap();
    assert!(teacher.rules().unwrap().locked.contains(&Control::Rate));
    apply(&mut teacher, json!([{ "step": 5 }]));
    moves(&mut teacher, json!([{ "reach": 2 }]));
    assert_eq!(teacher.shared(None, true).unwrap(), handout);
    assert!(handout.lesson_draft.is_none() && handout.open_work().run.step() == 0);
    edit(&mut teacher, json!({ "showStart": "step-3" })).unwrap();
    assert!(teacher.rules().is_none() && board_is_start(&teacher, "step-3".into()));
}

#[test]
fn a_goal_of_more_examples_unlocks_the_data() {
    let mut teacher = begin_writing(json!([]));
    let goal = json!([{ "between": { "measure": "trainingExamples", "least": 200 } }]);
    rewrite(&mut teacher, 0, json!({ "goal": goal })).unwrap();
    assert!(handed_on(&teacher).rules().unwrap().locked.is_empty());
}
