use super::*;
use crate::document::{Activity, Condition, Control, Document, Signature};
use crate::json::from_json;
use crate::playground::{Command, Playground};

fn activity(title: &str, least: f64) -> Activity {
    Activity {
        title: title.into(),
        goal: vec![Condition::Accuracy { part: crate::data::Part::Train, least }],
        locked: vec![Control::Data],
        ..Activity::default()
    }
}

fn through_text(document: Document) -> Document {
    Document::from_json(&document.to_json()).unwrap()
}

fn handout(activity: Activity) -> Document {
    let mut teacher = Playground::first().unwrap();
    teacher.apply(from_json(r#"{"board":{"plane":{"ready":"xor"}}}"#).unwrap(), None).unwrap();
    through_text(teacher.shared(Some(activity), false).unwrap())
}

fn pupil(handout: &Document, steps: u32) -> Playground {
    let mut pupil = Playground::load(&handout.to_json()).unwrap();
    pupil.watch();
    pupil.apply(Command::Step(steps), None).unwrap();
    pupil
}

fn hand_in(pupil: &Playground, name: &str, at: f64, with_curves: bool) -> Document {
    through_text(pupil.handed_in(Signature { name: name.into(), at }, with_curves).unwrap())
}

#[test]
fn work_is_marked_against_the_teacher_s_copy_alone() {
    let copy = handout(activity("XOR", 0.9));
    let examiner = Examiner::new(&copy).unwrap();
    let outcome = |handout: &Document, steps| {
        let marking = examiner.read(&hand_in(&pupil(handout, steps), "A", 0.0, true)).marking?;
        Some((marking.earned, marking.lesson_changed))
    };
    assert_eq!(outcome(&copy, 20_000), Some((1, false)));
    assert_eq!(outcome(&copy, 0), Some((0, false)));
    assert_eq!(outcome(&handout(activity("XOR", 0.1)), 0), Some((0, true)));
    assert_eq!(outcome(&handout(activity("Another", 0.1)), 0), None);
    assert!(Examiner::default().read(&copy).marking.is_none());
}

#[test]
fn a_hand_in_is_never_the_teacher_s_copy_and_its_name_is_never_handed_on() {
    let handed_in = hand_in(&pupil(&handout(activity("XOR", 0.9)), 0), "Zoé", 0.0, true);
    let reopened = Playground::load(&handed_in.to_json()).unwrap();
    assert!(Examiner::new(&handed_in).is_err() && Examiner::new(&reopened.document()).is_err());
    assert!(!reopened.shared(None, true).unwrap().to_json().contains("Zoé"));
    assert!(!hand_in(&reopened, "Bob", 0.0, true).to_json().contains("Zoé"));
}

#[test]
fn a_handout_is_blank_until_it_is_worked_on_or_signed() {
    let copy = handout(activity("XOR", 0.9));
    let (worked, signed) = (pupil(&copy, 1).document(), hand_in(&pupil(&copy, 0), "A", 0.0, true));
    let is_blank = |document| Examiner::default().read(&document).is_blank;
    assert_eq!([copy, worked, signed].map(is_blank), [true, false, false]);
}

#[test]
fn a_name_is_neither_blank_nor_endless() {
    let pupil = Playground::first().unwrap();
    for (name, is_taken) in [(" ".into(), false), ("é".repeat(80), true), ("é".repeat(81), false)]
    {
        assert_eq!(pupil.handed_in(Signature { name, at: 0.0 }, true).is_ok(), is_taken);
    }
}

#[test]
fn a_duplicate_is_the_same_work_under_the_same_name() {
    let copy = handout(activity("XOR", 0.9));
    let print = |steps, name, at, with_curves| {
        Examiner::default().read(&hand_in(&pupil(&copy, steps), name, at, with_curves)).fingerprint
    };
    let first = print(500, "Zoé", 1.0, true);
    assert_eq!(first, print(500, "ZOÉ", 2.0, false));
    assert_ne!(first, print(501, "Zoé", 1.0, true));
    assert_ne!(first, print(500, "Bob", 1.0, true));
}

fn picture(document: &Document, step: Option<&str>, side: usize) -> Option<crate::map::Picture> {
    let Glance::Picture(picture) = glance(document, step, side)? else { return None };
    Some(picture)
}

#[test]
fn a_text_is_shown_by_the_pupil_s_line_and_what_the_model_writes() {
    let mut pupil = Playground::first().unwrap();
    for command in [r#"{"show":"text"}"#, r#"{"step":5}"#, r#"{"write":{"start":"ker"}}"#] {
        pupil.apply(from_json(command).unwrap(), None).unwrap();
    }
    let Some(Glance::Lines(lines)) = glance(&pupil.document(), None, 64) else { panic!() };
    let samples = pupil.samples(pupil.lead_model(), 4).into_iter().map(|sample| sample.text);
    assert_eq!(lines, Vec::from_iter(["ker".to_owned()].into_iter().chain(samples)));
}

#[test]
fn the_picture_shows_what_the_network_has_learnt() {
    let document = hand_in(&pupil(&handout(activity("XOR", 0.9)), 20_000), "A", 0.0, false);
    let mut drawn = picture(&document, Some("step-1"), 64).unwrap();
    let pixels = drawn.pixels_mut();
    let is_bluer = [[12, 12], [12, 52], [52, 52], [52, 12]].map(|[x, y]: [usize; 2]| {
        let [red, _, blue, _] = pixels[64 * y + x];
        blue > red
    });
    assert!(is_bluer.windows(2).all(|pair| pair[0] != pair[1]), "{is_bluer:?}");
    assert!(picture(&document, Some("no-such-step"), 64).is_none());
}

#[test]
fn the_picture_of_a_table_crosses_out_fewer_rows_after_training() {
    let mut pupil = Playground::first().unwrap();
    pupil.apply(from_json(r#"{"show":"table"}"#).unwrap(), None).unwrap();
    let ink = crate::map::Palette::new(false).ink.to_be_bytes();
    let [before, after] = [1, 3_000].map(|steps| {
        pupil.apply(Command::Step(steps), None).unwrap();
        let mut drawn = picture(&pupil.document(), None, 256).unwrap();
        let is_ink = |pixel: &[u8; 4]| (0..3).all(|at| pixel[at].abs_diff(ink[at + 1]) < 50);
        drawn.pixels_mut().iter().filter(|pixel| is_ink(pixel)).count()
    });
    assert!(after * 4 < before, "{before} then {after}");
}
