use crate::boards::Photo;
use crate::data::Part;
use crate::document::{Activity, Document};
use crate::json::from_json;
use crate::playground::{PhaseName, Playground, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

/// All of one colour, which is different for each number.
fn photo(number: usize) -> String {
    let colour = [number % 256, number / 256, 77].map(|level| level as u8);
    STANDARD.encode(colour.repeat(Photo::SHAPE.positions()))
}

fn photos(numbers: std::ops::Range<usize>) -> Vec<String> {
    numbers.map(photo).collect()
}

fn apply(playground: &mut Playground, command: Value) -> Result<()> {
    playground.apply(from_json(&command.to_string()).unwrap(), None)
}

fn edit(playground: &mut Playground, edit: Value) -> Result<()> {
    apply(playground, json!({ "board": { "photos": edit } }))
}

fn record(playground: &mut Playground, class: usize, numbers: std::ops::Range<usize>) {
    edit(playground, json!({ "record": { "class": class, "photos": photos(numbers) } })).unwrap();
}

fn empty() -> Playground {
    let mut playground = Playground::first().unwrap();
    apply(&mut playground, json!({ "newBoard": "photos" })).unwrap();
    playground
}

fn held_out(playground: &Playground) -> Vec<u32> {
    playground.data().parts.rows(Part::Test).to_vec()
}

#[test]
fn bursts_are_held_out_whole_and_never_once_learnt() {
    let mut playground = empty();
    record(&mut playground, 0, 0..4);
    record(&mut playground, 1, 4..8);
    assert_eq!(held_out(&playground), [0; 0]);
    record(&mut playground, 0, 8..11);
    record(&mut playground, 0, 11..14);
    assert_eq!(held_out(&playground), [8, 9, 10]);
    playground.step(2).unwrap();

    // One frame in common with training, or with a deleted burst that trained, is enough.
    record(&mut playground, 1, 7..9);
    assert_eq!(held_out(&playground), [0; 0]);
    edit(&mut playground, json!({ "removeBurst": 12 })).unwrap();
    record(&mut playground, 0, 13..16);
    assert_eq!((held_out(&playground), playground.status().step), (vec![], 2));

    edit(&mut playground, json!({ "holdOut": { "row": 2, "on": true } })).unwrap();
    assert_eq!((held_out(&playground), playground.status().step), (vec![0, 1, 2, 3], 0));
    assert!(edit(&mut playground, json!({ "holdOut": { "row": 4, "on": true } })).is_err());
}

#[test]
fn folders_become_classes_with_a_fifth_held_out_and_a_full_gallery_refuses_more() {
    let mut playground = empty();
    let folder = |name: &str, numbers| json!({ "name": name, "photos": photos(numbers) });
    let folders = [folder(" cup ", 0..20), folder("pen", 20..40)];
    edit(&mut playground, json!({ "folders": folders })).unwrap();
    assert_eq!(playground.data().parts.counts(), [32, 0, 8]);
    let folders = [folder("key", 40..41), folder("cup", 41..42)];
    edit(&mut playground, json!({ "folders": folders })).unwrap();
    assert_eq!(playground.data().class_names, ["cup".into(), "pen".into(), "key".into()]);
    assert_eq!(playground.data().class_counts(), [17, 16, 1]);

    let too_many = json!({ "add": { "class": 0, "photos": photos(0..959) } });
    let refusal = edit(&mut playground, too_many).unwrap_err();
    assert_eq!(refusal.to_string(), "the gallery holds at most 1000 photos");
}

#[test]
fn a_live_frame_is_answered_and_never_kept() {
    let mut playground = empty();
    record(&mut playground, 0, 0..2);
    let mut playground = Playground::load(&playground.save()).unwrap();
    let saved = playground.save();
    apply(&mut playground, json!({ "look": photo(255) })).unwrap();
    assert_eq!(playground.query().unwrap()[..2], [1.0, 0.0]);
    assert!(playground.pad_answer().is_some() && playground.phase() == PhaseName::Probing);
    let status = playground.status();
    assert!(playground.save() == saved && !status.can_undo && !status.touched);

    playground.propagate().unwrap();
    apply(&mut playground, json!({ "look": photo(254) })).unwrap();
    assert_eq!(playground.phase(), PhaseName::Propagated);
    apply(&mut playground, json!({ "look": null })).unwrap();
    assert!(playground.query().is_none());
}

#[test]
fn a_deleted_photo_leaves_no_copy_in_the_saved_work() {
    let mut playground = empty();
    record(&mut playground, 0, 0..2);
    record(&mut playground, 0, 2..4);
    apply(&mut playground, json!("queryHeldOut")).unwrap();
    edit(&mut playground, json!({ "remove": 0 })).unwrap();
    assert_eq!(playground.asked_row(), Some(2));
    edit(&mut playground, json!({ "removeClass": 0 })).unwrap();
    assert!(playground.choices().query.is_none());
}

#[test]
fn shared_work_has_no_photo_unless_its_owner_agrees_and_still_answers() {
    let mut playground = empty();
    record(&mut playground, 0, 0..2);
    record(&mut playground, 1, 2..4);
    playground.step(3).unwrap();
    record(&mut playground, 1, 4..6);
    apply(&mut playground, json!("queryHeldOut")).unwrap();
    apply(&mut playground, json!({ "rewind": 2 })).unwrap();
    let activity =
        json!({ "title": "T", "instructions": "", "goal": [], "hidden": [], "locked": [] });
    let activity: Activity = from_json(&activity.to_string()).unwrap();
    let shown = |text: &str| (0..6).filter(|&number| text.contains(&photo(number))).count();

    for activity in [None, Some(activity)] {
        let text = playground.shared(activity, true).unwrap().to_json();
        let mut other = Playground::load(&text).unwrap();
        assert!(shown(&text) == 0 && other.query().is_none() && !other.holds_photos());
        assert!(other.work().lacks_photos() && other.network() == playground.network());
        apply(&mut other, json!({ "look": photo(0) })).unwrap();
        assert!(other.pad_answer().is_some());
    }
    assert!(playground.holds_photos());
    assert!(playground.stand_in_for_export().unwrap().unwrap().data().is_empty());

    apply(&mut playground, json!({ "sharePhotos": true })).unwrap();
    assert_eq!(shown(&playground.shared(None, true).unwrap().to_json()), 6);
    // The next piece of work has another owner.
    playground.open(Document::from_json(&playground.save()).unwrap()).unwrap();
    assert_eq!(shown(&playground.shared(None, true).unwrap().to_json()), 0);
}
