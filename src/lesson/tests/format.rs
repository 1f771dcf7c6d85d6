use super::*;
use crate::document::DocumentError;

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

fn read(lesson: &Value) -> std::result::Result<Lesson, DocumentError> {
    Lesson::from_json(&lesson.to_string())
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
        ("/steps/0", "reset", json!({ "pad": "clear" }), "steps[0].reset"),
        ("/steps/1", "id", json!("one"), "steps[1].id"),
        ("/steps/1", "points", json!(["play", "rat"]), "steps[1].points[1]"),
        ("/steps/1", "figures", json!(["luck"]), "steps[1].figures[0]"),
        ("/steps/1", "answer", json!(0), "steps[1].answer"),
        ("/steps/1", "answer", json!(3), "steps[1].answer"),
        ("/steps/1", "freeText", json!(true), "steps[1].number"),
        ("/steps/1", "goal", json!(vec![json!({ "is": "biases" }); 17]), "steps[1].goal"),
        ("/steps/3/start", "from", json!("large"), "steps[3].start.from"),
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
fn a_start_that_cannot_be_made_says_where() {
    for (field, value, path) in [
        ("weights", json!([[], [[1, 2, 3, 4]]]), "steps[3].start.weights[1][0][2]"),
        ("then", json!(["fly"]), "steps[3].start.then[0]"),
    ] {
        let mut written = written();
        written["steps"][3]["start"][field] = value;
        let error = read(&written).unwrap().start_of(3).unwrap_err().to_string();
        assert!(error.contains(path), "{error}");
    }
}

#[test]
fn a_lesson_in_a_document_passes_the_same_gate_and_runs_no_command() {
    let saved: Value = serde_json::from_str(&handed_on(&teacher()).save()).unwrap();
    for (pointer, value, cause) in [
        ("/written/steps/1/answer", json!(4), "steps[1].answer"),
        ("/written/steps/0/start", json!({ "then": [{ "step": 9 }] }), "saved work"),
        ("/written/steps/0/start/work/board", json!({ "as": 7 }), "not there"),
        ("/written/steps/0/start/work/choices/threshold", json!(7), "threshold"),
        ("/written/steps/0/number/after", json!(1_000_000), "number.after"),
        ("/written/words/steps/step-2/choices", json!([]), "choices.length"),
        ("/written/words", json!(null), "words"),
        ("/step", json!(4), "step"),
    ] {
        let mut document = saved.clone();
        *document["lesson"].pointer_mut(pointer).unwrap() = value;
        let error = Document::from_json(&document.to_string()).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause} is not in: {error}");
    }
}

#[test]
fn what_steps_have_in_common_is_written_once() {
    let heads = ["x", "y"].map(|name| (from_json(&format!("\"{name}\"")).unwrap(), None)).into();
    let cells: Vec<f64> = (0..200).map(|at| f64::from(at) + 0.125).collect();
    let table = crate::boards::BoardEdit::open_table("mine.csv".into(), heads, &cells).unwrap();
    let mut first = Playground::first().unwrap();
    first.bring(table, 1).unwrap();
    let mut teacher = Playground::load(&new_lesson(&first, "own".into()).unwrap()).unwrap();
    edit(&mut teacher, json!({ "addAfter": "step-1" })).unwrap();
    apply(&mut teacher, json!(["holdNothingOut"]));
    edit(&mut teacher, json!({ "addAfter": "step-2" })).unwrap();
    let mut pupil = handed_on(&teacher);
    assert_eq!(pupil.save().matches("\"network\":{").count(), 1);
    moves(&mut pupil, json!([{ "goTo": 1 }, { "goTo": 2 }]));
    assert_eq!(pupil.data().parts.counts(), [100, 0, 0]);
    for one in [teacher, pupil] {
        assert_eq!(one.save().matches("mine.csv").count(), 1);
        assert_eq!(Document::from_json(&one.save()).unwrap(), one.document());
    }
}
