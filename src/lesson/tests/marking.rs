use super::*;
use crate::document::PupilAnswer;

fn answer(step: usize, answer: Value) -> Value {
    json!({ "answer": { "step": step, "answer": answer } })
}

/// Does all that is asked, reading its numbers off the network, and then goes on playing.
fn good_pupil(teacher: &Playground) -> Playground {
    let mut pupil = handed_on(teacher);
    apply(&mut pupil, json!(["learn"]));
    let weight = pupil.network().layers()[0].weights()[0][0] + 0.0005;
    apply(&mut pupil, json!(["learn"]));
    moves(&mut pupil, json!([answer(0, json!({ "number": weight })), { "goTo": 1 }]));
    apply(&mut pupil, json!([{ "step": 900 }]));
    // The goal is seen, and no longer holds when the page says so.
    pupil.follow_goal();
    apply(
        &mut pupil,
        json!([{ "setParameter": { "parameter": { "layer": 1, "neuron": 0 }, "value": 900 } }]),
    );
    moves(&mut pupil, json!([{ "reach": 1 }, answer(1, json!({ "choice": 1 })), { "goTo": 2 }]));
    apply(&mut pupil, json!([{ "step": 5 }]));
    let error = pupil.scores()[0].unwrap().error;
    moves(&mut pupil, json!([{ "reach": 2 }, answer(2, json!({ "number": error }))]));
    apply(&mut pupil, json!([{ "step": 2000 }]));
    moves(&mut pupil, json!([{ "goTo": 3 }, answer(3, json!({ "text": "=1+1" }))]));
    pupil
}

fn mark(teacher: &Playground, hand_in: &Value) -> Marking {
    let marker = Marker::new(of(&teacher.document()).unwrap()).unwrap();
    marker.mark(&Document::from_json(&hand_in.to_string()).unwrap())
}

fn hand_in(pupil: &Playground) -> Value {
    serde_json::from_str(&pupil.shared(None, false).unwrap().to_json()).unwrap()
}

#[test]
fn good_work_earns_every_point_and_an_untouched_handout_none() {
    let teacher = teacher();
    let Marking { steps, earned, possible, finished, lesson_changed } =
        mark(&teacher, &hand_in(&good_pupil(&teacher)));
    assert_eq!((earned, possible, finished, lesson_changed), (5, 5, true, false));
    let found: Vec<_> = steps.iter().map(|step| (step.goal, step.right)).collect();
    let yes = Some(true);
    assert_eq!(found, [(None, yes), (yes, yes), (yes, yes), (None, None)]);
    assert_eq!(steps[3].answer, Some(PupilAnswer::Text("=1+1".into())));
    assert_eq!(steps[2].work.as_ref().unwrap().run.step(), 2005);
    let untouched = mark(&teacher, &hand_in(&handed_on(&teacher)));
    assert_eq!((untouched.earned, untouched.possible, untouched.finished), (0, 5, false));
}

#[test]
fn an_altered_goal_or_key_is_flagged_and_earns_nothing() {
    let teacher = teacher();
    let mut handout = hand_in(&teacher);
    let step = &mut handout["lesson"]["written"]["steps"][1];
    (step["goal"][0]["accuracy"]["least"], step["answer"]) = (json!(0), json!(1));
    let mut pupil = Playground::load(&handout.to_string()).unwrap();
    moves(&mut pupil, json!([{ "goTo": 1 }, { "reach": 1 }, answer(1, json!({ "choice": 0 }))]));
    assert_eq!(standing(&pupil).unwrap().right, Some(true));
    let Marking { steps, earned, lesson_changed, .. } = mark(&teacher, &hand_in(&pupil));
    assert_eq!((earned, lesson_changed, steps[0].lesson_changed), (0, true, false));
    assert_eq!((steps[1].claimed, steps[1].goal, steps[1].right), (true, Some(false), Some(false)));
}

#[test]
fn a_lock_that_was_lifted_and_put_back_shows_in_the_work() {
    let teacher = teacher();
    let rate = json!([{ "setTraining": { "rate": 0.77 } }]);
    for (change, control) in [(ready("blobs"), Control::Data), (rate, Control::Rate)] {
        let mut handout = hand_in(&teacher);
        let locks = handout["lesson"]["written"]["steps"][2]["locked"].take();
        handout["lesson"]["written"]["steps"][2]["locked"] = json!([]);
        let mut pupil = Playground::load(&handout.to_string()).unwrap();
        moves(&mut pupil, json!([{ "goTo": 2 }]));
        apply(&mut pupil, change);
        apply(&mut pupil, json!([{ "step": 5 }]));
        let mut returned = hand_in(&pupil);
        returned["lesson"]["written"]["steps"][2]["locked"] = locks;
        let Marking { steps, earned, lesson_changed, .. } = mark(&teacher, &returned);
        assert!(steps[2].changed.contains(&control), "{:?}", steps[2].changed);
        assert_eq!((steps[2].goal, earned, lesson_changed), (Some(true), 0, false));
    }
}

#[test]
fn a_number_is_right_up_to_its_tolerance_and_no_further() {
    let mut teacher = begin_writing(json!([]));
    rewrite(&mut teacher, 0, json!({ "number": { "value": 0.3, "within": 0.1 } })).unwrap();
    let step = &teacher.draft().unwrap().steps[0];
    let judged = [0.1999, 0.2, 0.4, 0.4001].map(|it| step.judge(&PupilAnswer::Number(it), None));
    assert_eq!(judged, [false, true, true, false].map(Some));
}

#[test]
fn with_the_data_locked_a_visit_to_another_board_neither_counts_nor_is_flagged() {
    let mut teacher = teacher();
    let shows = Control::all_but(&[]);
    for at in 2..4 {
        rewrite(&mut teacher, at, json!({ "shows": shows })).unwrap();
    }
    let visit = json!([{ "show": "table" }, { "step": 5 }]);
    let mut pupil = handed_on(&teacher);
    moves(&mut pupil, json!([{ "goTo": 2 }]));
    let home = pupil.work().tab();
    apply(&mut pupil, visit.clone());
    moves(&mut pupil, json!([{ "reach": 2 }]));
    assert!(!pupil.follow_goal()[0].met && !progress(&pupil).is_reached(2));

    apply(&mut pupil, json!([{ "show": "plane" }, { "step": 5 }]));
    let error = pupil.scores()[0].unwrap().error;
    moves(&mut pupil, json!([{ "reach": 2 }]));
    for one in [answer(2, json!({ "number": error })), json!({ "goTo": 3 })] {
        apply(&mut pupil, visit.clone());
        moves(&mut pupil, json!([one]));
        assert_eq!(pupil.work().tab(), home);
    }
    let Marking { steps, .. } = mark(&teacher, &hand_in(&pupil));
    assert!(steps[2].earned == 2 && steps.iter().all(|step| step.changed.is_empty()));
}
