use super::*;

const DOT: &str = r#"{"board": {"plane": {"place": {"at": [1, 1], "value": 0}}}}"#;
const MOONS: &str = r#"{"board": {"plane": {"ready": "moons"}}}"#;

fn guarded(json: &str) -> Playground {
    let mut playground = after(commands(json));
    playground.guard_work();
    playground
}

fn would_replace(tab: Tab) -> Result<()> {
    Err(PlaygroundError::WouldReplace { tabs: vec![tab] }.into())
}

#[test]
fn what_the_user_made_is_replaced_only_once_it_is_kept() {
    let mut playground = guarded(DOT);
    let before = playground.save();
    for replace in [MOONS, r#"{"newBoard": "plane"}"#, r#"{"board": {"plane": "clear"}}"#] {
        assert_eq!(then(&mut playground, replace), would_replace(Tab::Plane));
    }
    assert_eq!(playground.apply(Command::Open(before.clone()), None), would_replace(Tab::Plane));
    assert_eq!(playground.copy_of(&[Tab::Plane]).unwrap().save(), before);
    playground.note_kept(&[Tab::Plane]);
    then(&mut playground, &format!(r#"{MOONS}, "undo", {MOONS}"#)).unwrap();
}

#[test]
fn training_and_settings_need_no_copy_but_weights_set_by_hand_do() {
    let mut playground = guarded(r#""addLayer", {"step": 9}, {"setThreshold": 0.2}"#);
    then(&mut playground, MOONS).unwrap();
    playground.apply(set_weight(2.0), None).unwrap();
    assert_eq!(then(&mut playground, MOONS), would_replace(Tab::Plane));
    then(&mut playground, &format!(r#""play", {MOONS}"#)).unwrap();
}

#[test]
fn the_copy_of_rewound_work_has_the_later_drawing() {
    let mut playground = guarded(&format!(r#"{{"step": 5}}, {DOT}, {{"rewind": 4}}"#));
    assert!(playground.status().hides_later_edits);
    assert_eq!(then(&mut playground, r#"{"restart": "new"}"#), would_replace(Tab::Plane));
    let copy = playground.copy_of(&[Tab::Plane]).unwrap();
    assert_eq!(copy.data().len(), playground.data().len() + 1);
}

#[test]
fn looking_around_does_not_touch_the_work() {
    let mut playground = after(commands(r#""propagate", {"show": "table"}, "pause", "undo""#));
    assert!(!playground.status().touched);
    then(&mut playground, r#""learn""#).unwrap();
    assert!(playground.status().touched);
    playground.open(playground.document()).unwrap();
    assert!(!playground.status().touched && !playground.status().can_undo);
}

#[test]
fn the_pieces_always_join_into_the_document_and_leave_out_what_is_unchanged() {
    let (mut playground, mut held) = (after([]), Vec::new());
    let mut join_after = |json: &str| {
        then(&mut playground, json).unwrap();
        let pieces = playground.saved_pieces();
        held.resize(pieces.len(), String::new());
        let given: String = pieces.iter().flatten().cloned().collect();
        held.iter_mut().zip(pieces).for_each(|(old, new)| *old = new.unwrap_or(old.clone()));
        assert_eq!(held.concat(), playground.save(), "{json}");
        given
    };
    for json in
        [r#"{"show": "sketch"}"#, r#"{"newBoard": "rows"}"#, r#""learn""#, r#"{"show": "plane"}"#]
    {
        join_after(json);
    }
    assert_eq!(join_after(r#""learn""#).matches("\"learner\"").count(), 1);
    assert!(!join_after(r#""learn""#).contains("sampling") && join_after(DOT).contains("sampling"));
    for _ in 0..5 {
        join_after(r#""undo""#);
    }
}

#[test]
fn every_board_has_its_own_portrait() {
    let boards = [
        r#""pause""#,
        MOONS,
        r#"{"show": "table"}"#,
        r#"{"newBoard": "rows"}"#,
        r#"{"show": "sketch"}, {"board": {"sketch": {"load": "bump"}}}"#,
    ];
    let portraits = boards.map(|json| after(commands(json)).portrait().data);
    for (at, portrait) in portraits.iter().enumerate() {
        assert!(portrait.iter().any(|&byte| byte > 0) && !portraits[..at].contains(portrait));
    }
}

#[test]
fn the_first_save_of_other_work_leaves_no_piece_out() {
    let mut playground = after([]);
    playground.saved_pieces();
    playground.open(after([]).document()).unwrap();
    assert!(playground.saved_pieces().iter().all(Option::is_some));
}
