use super::*;
use crate::document::PupilAnswer;

fn activity() -> Value {
    json!({
        "title": "Moons", "instructions": "2 * 3 [sic]", "hidden": ["model"], "locked": ["rate"],
        "goal": [{ "hiddenNeurons": { "most": 6 } }],
    })
}

fn version_1(field: &str, activity: Value) -> Playground {
    let mut document: Value = serde_json::from_str(&Playground::first().unwrap().save()).unwrap();
    (document["version"], document[field]) = (json!(1), activity);
    Playground::load(&Playground::load(&document.to_string()).unwrap().save()).unwrap()
}

#[test]
fn an_activity_is_a_lesson_of_one_step_whichever_way_it_comes() {
    let after = |command: &str| {
        let mut playground = Playground::first().unwrap();
        apply(&mut playground, json!([{ command: activity() }]));
        playground
    };
    let given = from_json(&activity().to_string()).unwrap();
    let linked = Playground::first().unwrap().shared(Some(given), false).unwrap();
    let lesson = of(&linked).unwrap();
    assert_eq!((lesson.title(), &*lesson.words_of(0).unwrap().task), ("Moons", r"2 \* 3 \[sic]"));
    for pupil in [
        version_1("activity", activity()),
        handed_on(&version_1("draft", activity())),
        after("setActivity"),
        handed_on(&after("setDraft")),
    ] {
        assert_eq!(progress(&pupil).written.as_ref(), Some(&lesson));
        let rules = pupil.rules().unwrap();
        assert_eq!((&*rules.hidden, &*rules.locked), (&[Control::Model][..], &[Control::Rate][..]));
        assert_eq!(Marker::new(lesson.clone()).unwrap().mark(&pupil.document()).earned, 1);
    }
}

#[test]
fn a_step_of_a_built_in_lesson_keeps_its_guesses_and_gets_the_present_rules() {
    let mut old = activity();
    old["lesson"] = json!({ "id": "xor", "step": 1, "guesses": [null, 1], "reached": [true] });
    let Standing { at, answer, reached, goal, .. } =
        standing(&version_1("activity", old.clone())).unwrap();
    assert_eq!((at, answer, &reached[..2]), (1, Some(PupilAnswer::Choice(1)), &[true, false][..]));
    assert_eq!(goal, find("xor").unwrap().steps[1].goal);
    old["lesson"]["id"] = json!("gone");
    assert_eq!(standing(&version_1("activity", old)).unwrap().words.unwrap().title, "Moons");
}
