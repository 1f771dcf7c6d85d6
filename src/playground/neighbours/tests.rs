use super::*;
use crate::boards::plane::{PlaneEdit, Ready};
use crate::boards::{Board, BoardEdit, GivenData, Tab};
use crate::data::Part;
use crate::document::ModelChoice;
use crate::map::MapRequest;
use crate::models::Model;
use crate::models::neighbours::NeighbourSettings;
use crate::playground::{Command, Options};

fn edit_plane(playground: &mut Playground, edit: PlaneEdit) {
    playground.apply(Command::Board(BoardEdit::Plane(edit)), None).unwrap();
}

fn on_plane(ready: Ready) -> Playground {
    let mut playground = Playground::first().unwrap();
    edit_plane(&mut playground, PlaneEdit::Ready(ready));
    playground
}

fn set_k(playground: &mut Playground, k: usize) {
    let settings = NeighbourSettings { k, ..NeighbourSettings::default() };
    playground.apply(Command::SetNeighbours(settings), None).unwrap();
}

#[test]
fn the_number_line_answers_blue_with_two_neighbours_and_orange_with_five() {
    let mut playground = on_plane(Ready::Line);
    set_k(&mut playground, 2);
    let report = playground.query_report(0).unwrap();
    let spots: Vec<f64> = report.rows.iter().map(|row| row.inputs[0]).collect();
    assert_eq!((report.query, spots, report.reach), (vec![9.0], vec![10.0, 7.0], vec![2.0]));
    assert_eq!(report.verdict.answer, [0.0]);
    set_k(&mut playground, 5);
    assert_eq!(playground.query_report(0).unwrap().verdict.answer, [1.0]);
}

#[test]
fn answers_follow_the_examples_and_undo() {
    let mut playground = on_plane(Ready::Line);
    let nearest =
        |playground: &Playground| playground.query_report(0).map(|all| all.rows[0].distance);
    assert_eq!(nearest(&playground), Ok(1.0));
    edit_plane(&mut playground, PlaneEdit::Clear);
    assert_eq!(nearest(&playground), Err(NeighboursError::NoNeighbours));
    playground.apply(Command::Undo, None).unwrap();
    assert_eq!(nearest(&playground), Ok(1.0));
}

#[test]
fn a_copied_table_lists_every_row_in_full_and_keeps_names_as_text() {
    let mut playground = on_plane(Ready::Line);
    playground.apply(Command::Query(Some(vec![5.75])), None).unwrap();
    let (columns, classes) = (vec!["rang".into()], vec!["bleu".into(), "=1+1".into()]);
    let text = playground
        .distance_table(&DistanceHeadings { columns, classes, decimal_comma: true })
        .unwrap();
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines[..3], ["\"rang\"", "1\t5\t5,5\t\"'=1+1\"\t0,25", "2\t3\t7\t\"bleu\"\t1,25"]);
    assert_eq!(lines.len(), 10);
}

#[test]
fn held_out_examples_are_tried_in_turn_even_with_copies_among_them() {
    let mut playground = on_plane(Ready::Iris);
    let mut tried = Vec::new();
    for _ in 0..60 {
        let row = playground.next_held_out().unwrap() as usize;
        let inputs = playground.data().raw_inputs.row(row).to_vec();
        playground.apply(Command::Query(Some(inputs.clone())), None).unwrap();
        tried.push(inputs);
    }
    let data = playground.data();
    for &row in data.parts.rows(Part::Test) {
        assert!(tried.contains(&data.raw_inputs.row(row as usize).to_vec()));
    }
}

#[test]
fn both_models_are_judged_on_the_same_split() {
    for ready in [Ready::Iris, Ready::Wave] {
        let playground = on_plane(ready);
        let neighbours = playground.result(Model::Neighbours, Part::Test).unwrap();
        let untrained = playground.result(Model::Network, Part::Test).unwrap();
        assert_eq!(neighbours.count, untrained.count);
        assert!(
            neighbours.correct > untrained.correct || neighbours.mean_error < untrained.mean_error
        );
        assert_eq!(
            playground.answers(Model::Neighbours, Part::Test).unwrap().rows.len(),
            neighbours.count
        );
    }
}

#[test]
fn a_sketch_shows_the_network_whatever_is_chosen() {
    let mut playground = on_plane(Ready::Iris);
    for (tab, choice, shown) in [
        (Tab::Plane, ModelChoice::Neighbours, &[Model::Neighbours][..]),
        (Tab::Plane, ModelChoice::Both, &[Model::Network, Model::Neighbours]),
        (Tab::Sketch, ModelChoice::Neighbours, &[Model::Network]),
        (Tab::Sketch, ModelChoice::Both, &[Model::Network]),
    ] {
        playground.apply(Command::Show(tab), None).unwrap();
        playground.apply(Command::SetModel(choice), None).unwrap();
        assert_eq!(playground.shown_models(), shown);
    }
}

#[test]
fn the_kept_map_follows_the_settings_the_size_and_the_examples() {
    let mut playground = on_plane(Ready::Iris);
    let check = |playground: &Playground, width| {
        let Board::Plane(board) = playground.board() else { panic!("the plane is open") };
        let model = playground.predictor(Model::Neighbours).unwrap();
        let map = |hurry| {
            let request = MapRequest { width, height: 9, dark: false, hurry };
            crate::slices::at_once(model.map(&board.cut(), request, &|| 0.0))
        };
        // Without `hurry`, a map is always drawn afresh.
        let [kept, fresh, _] = [Some(true), None, Some(false)].map(map);
        assert!(kept == fresh && fresh.is_some());
    };
    check(&playground, 16);
    check(&playground, 12);
    set_k(&mut playground, 9);
    check(&playground, 12);
    edit_plane(&mut playground, PlaneEdit::Ready(Ready::Rings));
    check(&playground, 12);
}

fn large(rows: u32) -> Playground {
    let inputs = (0..rows).map(|row| vec![f64::from(row * 7919 % rows)]).collect();
    let targets = (0..rows).map(|row| vec![f64::from(row * 7919 % rows < 100)]).collect();
    let options = Options { network: None, training: None, seed: Some(1) };
    Playground::new(GivenData { inputs, targets, shape: None }, options).unwrap()
}

#[test]
fn a_page_is_told_when_its_chores_have_scored_a_large_table() {
    let mut playground = large(12_000);
    playground.guard_work();
    assert!(playground.survey(Model::Neighbours));
    let revision = playground.status().revision;
    while playground.do_chores(&|| 0.0, 1.0) {}
    assert_ne!(playground.status().revision, revision);
    let scores = playground.neighbour_scores().unwrap();
    assert_eq!((scores.progress, scores.parts[0].unwrap().correct), (1.0, Some(12_000)));
}

#[test]
fn a_large_table_is_scored_a_slice_at_a_time() {
    let mut playground = large(8_000);
    assert!(playground.neighbour_scores().unwrap().progress < 1.0);
    while playground.survey(Model::Neighbours) {}
    let scores = playground.neighbour_scores().unwrap();
    assert_eq!((scores.progress, scores.parts[0].unwrap().correct), (1.0, Some(8_000)));
    let settings = NeighbourSettings { k: 9, weighted: true, ..Default::default() };
    playground.apply(Command::SetNeighbours(settings), None).unwrap();
    assert_eq!(playground.neighbour_scores().unwrap().progress, 1.0);
}

fn given(targets: &[&[f64]]) -> Playground {
    let inputs = (0..targets.len()).map(|row| vec![row as f64]).collect();
    let targets = targets.iter().map(|target| target.to_vec()).collect();
    let options = Options { network: None, training: None, seed: Some(1) };
    Playground::new(GivenData { inputs, targets, shape: None }, options).unwrap()
}

#[test]
fn the_baseline_gives_the_commonest_answer_or_the_mean() {
    let on_training = |playground: &Playground| {
        let baseline = playground.baseline().unwrap();
        (baseline.answer, baseline.results[0].unwrap())
    };
    let (class, result) = on_training(&given(&[&[0.0], &[1.0], &[1.0]]));
    assert_eq!((class, result.correct), (vec![1.0], Some(2)));
    let (one, both) = (&[1.0, 0.0], &[1.0, 1.0]);
    let (bits, result) = on_training(&given(&[one, both, &[0.0, 0.0], both]));
    assert_eq!((bits, result.correct), (vec![1.0, 1.0], Some(2)));
    let values = given(&[&[2.0], &[3.0], &[7.0]]);
    let (mean, result) = on_training(&values);
    assert_eq!((mean, result.mean_error), (vec![4.0], Some(2.0)));
    assert_eq!(values.baseline().unwrap().errors, [Some(7.0 / 3.0), None, None]);
    assert_eq!(on_plane(Ready::Blank).baseline(), None);
}

#[test]
fn neighbours_are_outvoted_on_xor_but_not_on_the_iris() {
    let outvoted = |ready| on_plane(ready).neighbour_scores().unwrap().outvoted;
    assert_eq!([Ready::Xor, Ready::Iris, Ready::Wave].map(outvoted), [true, false, false]);
}
