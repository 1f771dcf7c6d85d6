use crate::boards::table::{TableEdit, TableSource};
use crate::boards::{BoardEdit, Tab};
use crate::models::network::Training;
use crate::playground::trip::tests::wide;
use crate::playground::{Command, PhaseName, Playground, PlaygroundError, Result};
use crate::table::prepare::ColumnRole;
use crate::table::{Column, Table};
use std::rc::Rc;

fn large_table() -> BoardEdit {
    let column = |at: u32| {
        let cells = (0..80_000).map(|row| f64::from(row * (at + 3) % 97)).collect();
        Column { name: format!("x{at}").as_str().into(), labels: None, cells }
    };
    let table = Rc::new(Table::new((0..12).map(column).collect()).unwrap());
    BoardEdit::Table(TableEdit::Open(TableSource::File { name: "large.csv".into(), table }))
}

fn ignore(column: usize) -> Command {
    Command::Board(BoardEdit::Table(TableEdit::Role { column, role: ColumnRole::Ignored }))
}

fn in_a_page() -> Playground {
    let mut playground = Playground::first().unwrap();
    playground.guard_work();
    playground
}

fn is_early(outcome: &Result<()>) -> bool {
    *outcome == Err(PlaygroundError::NotReady.into())
}

/// Carries on with a command that must have been refused, and checks that nothing changes meanwhile.
#[track_caller]
fn see_through(playground: &mut Playground, first: impl FnOnce(&mut Playground) -> Result<()>) {
    let before = playground.save();
    let mut outcome = first(playground);
    assert!(is_early(&outcome), "{outcome:?}");
    assert!(playground.save() == before);
    while is_early(&outcome) {
        outcome = playground.carry_on(&|| 0.0, 0.0);
    }
    outcome.unwrap();
}

#[test]
fn a_large_table_opened_and_edited_in_slices_is_the_one_of_a_single_go() {
    let (mut sliced, mut whole, table) = (in_a_page(), in_a_page(), large_table());
    whole.bring(table.clone(), 1).unwrap();
    see_through(&mut sliced, |it| it.when_ready(move |it| it.bring(table.clone(), 1)));
    for command in [ignore(1), ignore(2)] {
        whole.apply(command.clone(), None).unwrap();
        see_through(&mut sliced, |it| it.begin(command, None));
    }
    // The first finds the examples that were put away, and the second must make them again.
    sliced.begin(Command::Undo, None).unwrap();
    see_through(&mut sliced, |it| it.begin(Command::Undo, None));
    (0..2).for_each(|_| whole.apply(Command::Undo, None).unwrap());
    [&mut sliced, &mut whole].into_iter().for_each(|it| it.step(50).unwrap());
    assert!(sliced.save() == whole.save());
}

#[test]
fn a_command_that_is_given_up_leaves_the_work_and_its_history() {
    let mut playground = in_a_page();
    playground.bring(large_table(), 1).unwrap();
    let before = playground.save();
    assert!(is_early(&playground.begin(ignore(1), None)));
    assert!(is_early(&playground.carry_on(&|| 0.0, 0.0)));
    playground.give_up();
    playground.carry_on(&|| 0.0, 0.0).unwrap();
    assert!(playground.save() == before);
    playground.begin(Command::Undo, None).unwrap();
    assert_eq!(playground.work().tab(), Tab::Table);
    assert_eq!(playground.data().len(), 150);
}

#[test]
fn the_last_good_weights_of_a_large_network_are_found_in_slices() {
    let rate =
        |it: &Playground, rate| Command::SetTraining(Training { rate, ..it.trainer().training });
    let [mut sliced, mut whole] = [(); 2].map(|()| {
        let mut playground = wide(1);
        playground.watch();
        playground.step(1_000).unwrap();
        playground.apply(rate(&playground, 1e38), None).unwrap();
        assert!(playground.step(100).unwrap_err().is_divergence());
        playground
    });
    let lower = rate(&whole, 0.001);
    whole.apply(lower.clone(), None).unwrap();
    see_through(&mut sliced, |it| it.begin(lower, None));
    assert!(sliced.save() == whole.save());
    assert!(sliced.scores()[0].unwrap().error < 1.0);
}

#[test]
fn a_row_is_propagated_in_slices_when_its_batch_is_huge() {
    let mut playground = in_a_page();
    playground.bring(large_table(), 1).unwrap();
    let training = Training { batch: 20_000, ..playground.trainer().training };
    playground.apply(Command::ResizeLayer { layer: 0, size: 500 }, None).unwrap();
    playground.apply(Command::SetTraining(training), None).unwrap();
    let row = playground.data().parts.rows(crate::data::Part::Train)[7];
    playground.begin(Command::PropagateRow(row as usize), None).unwrap();
    assert!(playground.status().target_step.is_some());
    while playground.advance(&|| 0.0, 1.0).is_some() {}
    assert_eq!(playground.phase(), PhaseName::Propagated);
    assert_eq!(playground.next_step().unwrap().pass.rows()[0], row);
}
