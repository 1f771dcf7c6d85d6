use super::format::Lesson;
use super::*;
use crate::document::{Control, DocumentError, LessonPlace};
use crate::playground::{Command, Playground};
use LessonMove::*;
use serde_json::{Value, json};

/// The second step carries on from the first, and so does the third, with a Reset of its own.
fn written() -> Value {
    let step = |id: &str, mut step: Value| {
        step["goal"] = json!([{ "between": { "measure": "steps", "least": 1 } }]);
        (step["id"], step["choices"], step["answer"]) = (id.into(), 2.into(), 1.into());
        step
    };
    json!({
        "format": "ardoise-lesson", "version": 1, "id": "mine",
        "theme": "neurons", "order": 1, "minutes": 5, "shows": ["play", "restart"],
        "starts": { "small": { "network": { "hidden": [2], "training": { "rate": 0.1 } } } },
        "steps": [
            step("one", json!({ "start": { "from": "small", "weights": [[[1, 2, 3]]] } })),
            step("two", json!({ "shows": ["rate"] })),
            step("three", json!({ "reset": { "restart": "same" } })),
            step("four", json!({ "start": { "from": "small", "then": [{ "step": 7 }] } })),
        ],
    })
}

fn read(lesson: &Value) -> Result<Lesson, DocumentError> {
    Lesson::from_json(&lesson.to_string())
}

fn begin(written: &Value) -> (Lesson, Playground) {
    let lesson = read(written).unwrap();
    let playground = Playground::load(&lesson.opening("Mine".into()).unwrap()).unwrap();
    (lesson, playground)
}

fn place(playground: &Playground) -> &LessonPlace {
    playground.activity().unwrap().lesson.as_ref().unwrap()
}

#[test]
fn a_faulty_lesson_is_refused_with_the_path_of_its_fault() {
    let many_steps = json!(vec![written()["steps"][0].clone(); 17]);
    for (parent, field, value, path) in [
        ("", "colour", json!(1), "colour"),
        ("", "id", json!("../x"), "id"),
        ("", "steps", json!([]), "steps.length"),
        ("", "steps", many_steps, "steps.length"),
        ("/starts/small", "from", json!("small"), "starts.small.from"),
        ("/steps/0", "start", json!(null), "steps[0].start"),
        ("/steps/0", "reset", json!("pause"), "steps[0].reset"),
        ("/steps/1", "id", json!("one"), "steps[1].id"),
        ("/steps/1", "points", json!(["play", "rat"]), "steps[1].points[1]"),
        ("/steps/1", "figures", json!(["luck"]), "steps[1].figures[0]"),
        ("/steps/1", "answer", json!(0), "steps[1].answer"),
        ("/steps/1", "answer", json!(3), "steps[1].answer"),
        ("/steps/1", "goal", json!([]), "steps[1].goal"),
        ("/steps/1", "goal", json!(vec![json!({ "is": "biases" }); 17]), "steps[1].goal"),
        ("/steps/3/start", "from", json!("large"), "steps[3].start.from"),
        ("/steps/3/start", "then", json!(["fly"]), "steps[3].start.then[0]"),
        ("/steps/3/start", "then", json!([{ "step": u32::MAX }]), "steps[3].start.then[0].step"),
    ] {
        let mut lesson = written();
        lesson.pointer_mut(parent).unwrap()[field] = value;
        let error = read(&lesson).unwrap_err().to_string();
        assert!(error.contains(path), "{path} is not in: {error}");
    }
}

#[test]
fn a_newer_lesson_or_a_document_is_not_called_damaged() {
    let mut newer = written();
    (newer["version"], newer["quiz"]) = (json!(2), json!([]));
    assert_eq!(read(&newer).unwrap_err(), DocumentError::NewerDocument { version: 2 });
    let document = Playground::first().unwrap().save();
    assert_eq!(Lesson::from_json(&document).unwrap_err(), DocumentError::NotADocument);
}

#[test]
fn a_start_that_cannot_be_made_says_where_and_leaves_the_work() {
    let mut written = written();
    written["steps"][3]["start"]["weights"] = json!([[], [[1, 2, 3, 4]]]);
    let (lesson, mut playground) = begin(&written);
    let before = playground.save();
    let error = lesson.make_move(&mut playground, GoTo(3)).unwrap_err().to_string();
    assert!(error.contains("steps[3].start.weights[1][0][2]"), "{error}");
    for wrong in [GoTo(4), Guess { step: 4, choice: 0 }, Guess { step: 0, choice: 2 }] {
        assert!(lesson.make_move(&mut playground, wrong).is_err());
    }
    assert_eq!(playground.save(), before);
}

#[test]
fn a_step_can_start_from_saved_work() {
    let mut teacher = Playground::first().unwrap();
    teacher.apply(Command::Step(25), None).unwrap();
    let mut written = written();
    written["steps"][0]["start"] = json!({ "first": [{ "open": teacher.save() }] });
    assert_eq!(begin(&written).1.work().run, teacher.work().run);
}

#[test]
fn a_step_carries_on_the_work_or_leads_to_the_start_that_it_needs() {
    let (lesson, mut playground) = begin(&written());
    playground.apply(Command::Step(3), None).unwrap();
    for (wanted, at, trained) in [(1, 1, 3), (0, 0, 3), (2, 2, 3), (3, 3, 7), (2, 0, 0)] {
        lesson.make_move(&mut playground, GoTo(wanted)).unwrap();
        assert_eq!((place(&playground).step, playground.work().run.step()), (at, trained));
        assert_eq!(playground.activity().unwrap().forbids(Control::Rate), at != 1);
    }
}

#[test]
fn reset_takes_the_ticks_of_the_work_that_it_undoes_and_keeps_the_guesses() {
    let (lesson, mut playground) = begin(&written());
    let mut after = |moves: &[LessonMove]| {
        moves.iter().for_each(|one| lesson.make_move(&mut playground, one.clone()).unwrap());
        place(&playground).clone()
    };
    after(&[Guess { step: 0, choice: 1 }, GoTo(3), Reach(3), GoTo(0), Reach(0), GoTo(2)]);
    assert_eq!(after(&[Reach(2), Reach(1)]).reached, [true, false, true, true]);
    assert_eq!(after(&[Reset]).reached, [true, false, false, true]);
    let LessonPlace { step, guesses, reached, .. } = after(&[GoTo(1), Reset, Reset]);
    assert_eq!((step, guesses[0], reached), (0, Some(1), vec![false, false, false, true]));
}

#[test]
fn work_at_a_lesson_or_a_step_that_is_gone_stays_as_it_is() {
    let opening = find("xor").unwrap().opening("XOR".into()).unwrap();
    assert!(standing(&Playground::load(&opening).unwrap()).is_some());
    for gone in [r#""id":"gone","step":0"#, r#""id":"xor","step":99"#] {
        let mut playground =
            Playground::load(&opening.replace(r#""id":"xor","step":0"#, gone)).unwrap();
        let before = playground.save();
        make_move(&mut playground, Reset).unwrap();
        assert!(standing(&playground).is_none() && playground.save() == before);
    }
}
