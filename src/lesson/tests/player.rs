use super::*;
use crate::document::PupilAnswer;

fn place(pupil: &Playground) -> (usize, u64) {
    (progress(pupil).step, pupil.work().run.step())
}

#[test]
fn each_step_keeps_its_work_and_one_that_was_only_passed_through_follows_the_one_before() {
    let mut pupil = handed_on(&teacher());
    let mut after = |steps: u32, to: usize| {
        apply(&mut pupil, json!([{ "step": steps }]));
        moves(&mut pupil, json!([{ "goTo": to }]));
        pupil = Playground::load(&pupil.save()).unwrap();
        place(&pupil)
    };
    // The last step has nothing to carry on from yet.
    let visits = [after(0, 3), after(7, 0), after(3, 1), after(0, 0), after(1, 1), after(2, 0)];
    assert_eq!(visits, [(2, 0), (0, 0), (1, 3), (0, 3), (1, 4), (0, 4)]);
    assert_eq!([after(9, 1), after(0, 3), after(0, 0)], [(1, 6), (3, 7), (0, 13)]);
}

#[test]
fn reset_takes_back_this_step_alone_and_keeps_its_answer() {
    let mut pupil = handed_on(&teacher());
    apply(&mut pupil, json!([{ "step": 2 }]));
    moves(&mut pupil, json!([{ "goTo": 1 }]));
    apply(&mut pupil, json!([{ "step": 900 }]));
    let answer = |choice| json!({ "answer": { "step": 1, "answer": { "choice": choice } } });
    moves(&mut pupil, json!([{ "reach": 1 }, answer(0), answer(1)]));
    assert_eq!(standing(&pupil).unwrap().done, [false, true, false, false]);
    moves(&mut pupil, json!(["reset", "reset", answer(1)]));
    let Standing { reached, answer, right, .. } = standing(&pupil).unwrap();
    assert_eq!((place(&pupil), reached[1]), ((1, 2), false));
    assert_eq!((answer, right), (Some(PupilAnswer::Choice(0)), Some(false)));
}

#[test]
fn a_move_that_makes_no_sense_changes_nothing() {
    let mut pupil = handed_on(&teacher());
    moves(&mut pupil, json!([{ "goTo": 2 }]));
    let before = pupil.save();
    moves(&mut pupil, json!([{ "reach": 2 }, { "reach": 0 }]));
    let answer = |step, answer| LessonMove::Answer { step, answer };
    for wrong in [
        LessonMove::GoTo(4),
        answer(1, PupilAnswer::Choice(3)),
        answer(2, PupilAnswer::Choice(0)),
        answer(3, PupilAnswer::Text("é".repeat(1001))),
    ] {
        assert!(make_move(&mut pupil, wrong).is_err());
    }
    assert_eq!(pupil.save(), before);
    assert!(standing(&pupil).unwrap().right_answer.is_none());
}

#[test]
fn work_at_a_lesson_or_a_step_that_is_gone_stays_as_it_is() {
    let opening = find("xor").unwrap().opening("XOR".into()).unwrap();
    assert!(standing(&Playground::load(&opening).unwrap()).is_some());
    for (here, gone) in [(r#""id":"xor""#, r#""id":"gone""#), (r#"R","step":0"#, r#"R","step":99"#)]
    {
        let mut playground = Playground::load(&opening.replace(here, gone)).unwrap();
        let before = playground.save();
        moves(&mut playground, json!(["reset"]));
        assert!(standing(&playground).is_none() && playground.save() == before);
    }
}
