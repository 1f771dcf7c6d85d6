use super::*;
use crate::document::PupilAnswer::{self, Choice, Number, Text};
use crate::lesson::{LessonMove, edit_draft, make_move, new_lesson};
use crate::math::{Purpose, Random};
use crate::playground::Command;
use serde_json::{Value, from_value, json};
use std::collections::BTreeMap;

/// What a pupil gets of a lesson with these steps, which each start from the opening board.
fn handout(steps: &[Value]) -> String {
    let blank = new_lesson(&Playground::first().unwrap(), "own-test".into()).unwrap();
    let mut teacher = Playground::load(&blank).unwrap();
    for (at, step) in steps.iter().enumerate() {
        let mut edit = |edit| edit_draft(&mut teacher, from_value(edit).unwrap()).unwrap();
        if at > 0 {
            edit(json!({ "addAfter": format!("step-{at}") }));
        }
        let mut step = step.clone();
        step["id"] = format!("step-{}", at + 1).into();
        (step["asksAfter"], step["shows"]) = (true.into(), json!(["play"]));
        let choices = vec![""; step["choices"].as_u64().unwrap_or(0) as usize];
        let words = json!({ "predict": "", "task": "", "observe": "", "choices": choices });
        edit(json!({ "step": { "step": step, "words": words } }));
    }
    teacher.shared(None, false).unwrap().to_json()
}

/// Holds what it is told, from one visit to the next.
#[derive(Default)]
struct Platform(BTreeMap<String, String>);

impl Platform {
    fn get(&self, element: &str) -> &str {
        self.0.get(&format!("cmi.{element}")).map_or("", |value| value)
    }

    fn column(&self, field: &str) -> Vec<&str> {
        let count = self.0.keys().filter(|element| element.ends_with(".id")).count();
        (0..count).map(|at| self.get(&format!("interactions.{at}.{field}"))).collect()
    }

    fn hear(&mut self, pupil: &Playground) -> bool {
        let (bookmark, status) = (self.get("suspend_data"), self.get("core.lesson_status"));
        let (bookmark, status) = (bookmark.to_owned(), status.to_owned());
        let interactions = self.column("id").len();
        let told =
            report(pupil, ScormState { bookmark, status, interactions, work: None }).unwrap();
        for (element, value) in told.values {
            let longest = if element == "cmi.suspend_data" { 4096 } else { 255 };
            assert!(value.encode_utf16().count() <= longest, "{element}");
            self.0.insert(element, value);
        }
        told.is_shortened
    }

    fn on_another_computer(&self, handout: &str) -> Playground {
        let pupil = Playground::load(handout).unwrap();
        let kept = resume(&pupil, self.get("suspend_data").into()).unwrap().unwrap();
        Playground::load(&kept.document).unwrap()
    }
}

fn answer(pupil: &mut Playground, step: usize, answer: PupilAnswer) {
    make_move(pupil, LessonMove::GoTo(step)).unwrap();
    make_move(pupil, LessonMove::Answer { step, answer }).unwrap();
}

#[test]
fn a_goal_that_is_met_but_not_yet_ticked_stands_on_the_next_computer() {
    let handout =
        handout(&[json!({ "goal": [{ "between": { "measure": "steps", "least": 3 } }] })]);
    let (mut pupil, mut platform) = (Playground::load(&handout).unwrap(), Platform::default());
    pupil.apply(Command::Step(3), None).unwrap();
    platform.hear(&pupil);
    assert_eq!(platform.get("core.score.raw"), "100");
    platform.hear(&platform.on_another_computer(&handout));
    assert_eq!(platform.get("core.score.raw"), "100");
}

#[test]
fn points_earned_on_one_computer_stand_on_the_next() {
    let goal = json!([{ "between": { "measure": "steps", "least": 3 } }]);
    let handout = handout(&[
        json!({ "goal": goal, "number": { "of": "steps", "within": 0 } }),
        json!({ "choices": 3, "answer": 2 }),
    ]);
    let (mut pupil, mut platform) = (Playground::load(&handout).unwrap(), Platform::default());
    platform.hear(&pupil);
    assert_eq!(platform.0.values().collect::<Vec<_>>(), ["suspend", "incomplete"]);

    pupil.apply(Command::Step(4), None).unwrap();
    make_move(&mut pupil, LessonMove::Reach(0)).unwrap();
    answer(&mut pupil, 0, Number(4.0));
    make_move(&mut pupil, LessonMove::GoTo(1)).unwrap();
    platform.hear(&pupil);
    assert_eq!(platform.column("correct_responses.0.pattern"), ["", "", ""]);
    platform.hear(&Playground::load(&handout).unwrap());
    assert_eq!(platform.get("core.score.raw"), "66.67");

    let mut pupil = platform.on_another_computer(&handout);
    assert_eq!(pupil.progress().unwrap().step, 1);
    answer(&mut pupil, 1, Choice(2));
    platform.hear(&pupil);
    assert_eq!(platform.get("core.score.raw"), "66.67");
    assert_eq!(platform.get("core.lesson_status"), "completed");
    assert_eq!(platform.column("id"), ["step1-answer", "step1-goal", "step2-answer"]);
    assert_eq!(platform.column("student_response"), ["4", "t", "c"]);
    assert_eq!(platform.column("correct_responses.0.pattern"), ["", "", "b"]);
    assert_eq!(platform.column("result"), ["correct", "correct", "wrong"]);
}

#[test]
fn the_longest_answers_reach_the_teacher_whole_and_resume_shortened() {
    let handout = handout(&vec![json!({ "freeText": true }); 16]);
    let (mut pupil, mut platform) = (Playground::load(&handout).unwrap(), Platform::default());
    let mut random = Random::new(1, Purpose::Examples, 0);
    let mut rare = || char::from_u32(0x1_0000 + random.bits() % 0x10_0000).unwrap();
    let texts: Vec<String> = (0..16).map(|_| (0..1000).map(|_| rare()).collect()).collect();
    for (step, text) in texts.iter().enumerate() {
        answer(&mut pupil, step, Text(text.clone()));
    }
    assert!(platform.hear(&pupil));

    let mut pupil = platform.on_another_computer(&handout);
    let Some(Text(back)) = pupil.progress().unwrap().answer(5) else { panic!("no answer") };
    assert!(texts[5].starts_with(back.strip_suffix('…').unwrap()));
    answer(&mut pupil, 0, Text("Two\nlines".into()));
    platform.hear(&pupil);
    let responses = platform.column("student_response");
    let joined = |step| responses.iter().skip(step).step_by(16).copied().collect::<String>();
    assert_eq!(joined(0), "Two lines");
    assert!((1..16).all(|step| joined(step) == texts[step]));
}

#[test]
fn a_step_that_carries_on_resumes_with_its_work_or_else_where_that_is_made() {
    let handout = crate::lesson::find("zones").unwrap().opening(String::new()).unwrap();
    for (dots, step) in [(5, 1), (600, 0)] {
        let (mut pupil, mut platform) = (Playground::load(&handout).unwrap(), Platform::default());
        let mut random = Random::new(1, Purpose::Examples, 0);
        let mut place = || f64::from(random.bits() as u16) / 20_000.0;
        for _ in 0..dots {
            let dot = json!({ "place": { "at": [place(), place()], "value": 0 } });
            pupil.apply(from_value(json!({ "board": { "plane": dot } })).unwrap(), None).unwrap();
        }
        make_move(&mut pupil, LessonMove::GoTo(1)).unwrap();
        platform.hear(&pupil);
        let back = platform.on_another_computer(&handout);
        assert_eq!(back.progress().unwrap().step, step);
        assert_eq!(back.work().run.board == pupil.work().run.board, step == 1);
    }
}

#[test]
fn a_cut_bookmark_or_that_of_another_lesson_resumes_nothing() {
    let mut pupil = Playground::load(&handout(&[json!({ "choices": 2 })])).unwrap();
    answer(&mut pupil, 0, Choice(1));
    let bookmark = report(&pupil, ScormState::default()).unwrap().bookmark;
    assert!(resume(&pupil, bookmark[..40].into()).unwrap().is_none());
    let other = crate::lesson::find("xor").unwrap().opening(String::new()).unwrap();
    assert!(resume(&Playground::load(&other).unwrap(), bookmark).unwrap().is_none());
}

#[test]
fn a_title_stays_text_in_the_manifest() {
    let written = manifest("own-1", "</title>&\u{1}é", "fr");
    assert!(written.contains("<title>&#60;/title&#62;&#38; é</title>"));
}
