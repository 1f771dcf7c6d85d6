mod editor;
mod format;
mod marking;
mod migration;
mod player;

use super::*;
use crate::document::{Control, Progress};
use crate::json::from_json;
use crate::playground::{Playground, Result};
use serde_json::{Value, json};

fn apply(playground: &mut Playground, commands: Value) {
    for command in commands.as_array().unwrap() {
        playground.apply(from_json(&command.to_string()).unwrap(), None).unwrap();
    }
}

fn moves(playground: &mut Playground, moves: Value) {
    for one in moves.as_array().unwrap() {
        make_move(playground, from_json(&one.to_string()).unwrap()).unwrap();
    }
}

fn edit(teacher: &mut Playground, edit: Value) -> Result<bool> {
    edit_draft(teacher, from_json(&edit.to_string()).unwrap())
}

/// Changes these fields of a step of the draft.
fn rewrite(teacher: &mut Playground, at: usize, fields: Value) -> Result<bool> {
    let mut step = serde_json::to_value(&outline(teacher.draft().unwrap()).steps[at]).unwrap();
    step.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let choices = vec!["?"; step["choices"].as_u64().unwrap_or(0) as usize];
    let words = json!({ "predict": "Why?", "choices": choices, "task": "Do.", "observe": "" });
    edit(teacher, json!({ "step": { "step": step, "words": words } }))
}

fn ready(name: &str) -> Value {
    json!([{ "board": { "plane": { "ready": name } } }])
}

fn begin_writing(set_up: Value) -> Playground {
    let mut teacher = Playground::first().unwrap();
    apply(&mut teacher, set_up);
    Playground::load(&new_lesson(&teacher, "own-test".into()).unwrap()).unwrap()
}

const WEIGHT: &str = r#"{ "weight": { "layer": 0, "neuron": 0, "input": 0 } }"#;

/// On two blobs, the first weight after one step, then, carrying on, a score and a choice. Then on
/// XOR, five steps and the pupil's own error; and free text.
fn teacher() -> Playground {
    let mut teacher = begin_writing(ready("blobs"));
    (1..4).for_each(|n| drop(edit(&mut teacher, json!({ "addAfter": format!("step-{n}") }))));
    apply(&mut teacher, ready("xor"));
    for one in [("carryOn", "step-2"), ("startHere", "step-3"), ("carryOn", "step-4")] {
        edit(&mut teacher, json!({ one.0: one.1 })).unwrap();
    }
    let weight: Value = serde_json::from_str(WEIGHT).unwrap();
    let steps = [
        json!({ "number": { "of": weight, "after": 1, "within": 0.001 } }),
        json!({ "goal": [{ "accuracy": { "part": "test", "least": 0.9 } }], "choices": 3, "answer": 2 }),
        json!({
            "goal": [{ "between": { "measure": "steps", "least": 5 } }], "locked": ["data", "rate"],
            "number": { "of": { "error": "train" }, "within": 0.0001 },
        }),
        json!({ "freeText": true }),
    ];
    for (at, fields) in steps.into_iter().enumerate() {
        rewrite(&mut teacher, at, fields).unwrap();
    }
    teacher
}

fn handed_on(from: &Playground) -> Playground {
    Playground::load(&from.shared(None, false).unwrap().to_json()).unwrap()
}

fn progress(playground: &Playground) -> &Progress {
    playground.progress().unwrap()
}
