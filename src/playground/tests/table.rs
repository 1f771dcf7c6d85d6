mod defaults;
mod downloads;
mod row;

use crate::boards::table::answers::{RowPrediction, TargetAnswers};
use crate::boards::table::{ReadyTable, TableEdit, TableSource, plot};
use crate::boards::{Board, BoardEdit, Tab, WithCells};
use crate::data::{Part, Task};
use crate::map::{Grid, Palette, Shading, value_regions};
use crate::models::Model;
use crate::playground::{Command, Playground, Restart};
use crate::table::prepare::{ColumnEncoding, ColumnRole, GapRule, TableSplit, Treatment};
use crate::table::{GAP, SampleTable};
use reader::{ReadOptions, read};
use std::rc::Rc;

fn edit(playground: &mut Playground, edit: TableEdit) {
    playground.apply(Command::Board(BoardEdit::Table(edit)), None).unwrap();
}

fn opened(source: TableSource) -> Playground {
    let mut playground = Playground::first().unwrap();
    playground.apply(Command::Show(Tab::Table), None).unwrap();
    edit(&mut playground, TableEdit::Open(source));
    playground
}

fn file(text: &str) -> TableSource {
    let table = read(text.as_bytes(), &ReadOptions::default(), &|_| ()).table.unwrap();
    TableSource::File { name: "test.csv".into(), table: Rc::new(table) }
}

fn ready(playground: &Playground) -> &ReadyTable {
    let Board::Table(board) = playground.board() else { panic!("another board is open") };
    board.ready().unwrap()
}

fn train(playground: &mut Playground, epochs: usize) {
    let steps = epochs * playground.data().parts.rows(Part::Train).len();
    playground.step(steps as u64).unwrap();
}

fn on_test_rows(playground: &Playground) -> TargetAnswers<'_> {
    TargetAnswers { answers: playground.answers(Model::Network, Part::Test).unwrap(), target: 0 }
}

#[test]
fn prices_are_learnt_and_errors_are_in_euros() {
    let mut playground = opened(TableSource::Sample(SampleTable::Flats));
    train(&mut playground, 100);
    let errors = on_test_rows(&playground).value_errors();
    assert!((5_000.0..errors.baseline / 3.0).contains(&errors.mean_absolute), "{errors:?}");
    assert!(errors.root_mean_square > errors.mean_absolute);

    // 50 m² in the suburbs with grade D is generated at 180,000.
    let raw = ready(&playground).query_of(&[50.0, 2.0, 2.0, 3.0, GAP]);
    let trace = playground.network().trace(&playground.board().source().network_inputs(&raw));
    let price = RowPrediction::new(playground.data(), &trace[1].outputs, 0.5).values[0];
    assert!((price - 180_000.0).abs() < 20_000.0, "{price}");
}

#[test]
fn a_group_missing_from_training_gets_the_errors() {
    let wrong = |sample| {
        let mut playground = opened(TableSource::Sample(sample));
        train(&mut playground, 100);
        let groups = ready(&playground).errors_by_group(0, &on_test_rows(&playground));
        let counts = groups.iter().map(|group| (group.training, group.judged, group.wrong));
        <[_; 2]>::try_from(counts.collect::<Vec<_>>()).unwrap()
    };
    let biased = wrong(SampleTable::BiasedScreening);
    assert!(matches!(biased, [(392, 50, ..=4), (8, 50, 12..)]), "{biased:?}");
    let fair = wrong(SampleTable::FairScreening);
    assert!(matches!(fair, [(200, 50, ..=4), (200, 50, ..=4)]), "{fair:?}");
}

#[test]
fn a_saved_table_goes_on_as_it_would_have() {
    let mut playground = opened(file("x;kind;y\n1,5;a;oui\n2;b;non\n;a;oui\n4;;non\n5;b;oui\n"));
    playground.step(7).unwrap();
    let mut loaded = Playground::load(&playground.save()).unwrap();
    assert_eq!(ready(&loaded).table, ready(&playground).table);
    playground.step(20).unwrap();
    loaded.step(20).unwrap();
    assert_eq!(loaded.network(), playground.network());
    assert!(Playground::load(&playground.save().replace("\"bins\":4", "\"bins\":0")).is_err());
}

#[test]
fn edits_keep_the_board_valid_or_change_nothing() {
    let mut playground = opened(TableSource::Sample(SampleTable::Iris));
    edit(&mut playground, TableEdit::UseOnly(vec![2, 3]));
    assert_eq!(playground.network().inputs(), 2);

    let saved = playground.save();
    for refused in [
        TableEdit::UseOnly(Vec::new()),
        TableEdit::Role { column: 4, role: ColumnRole::Ignored },
        TableEdit::Predict(9),
        TableEdit::Open(file("alone\n1\n2\n")),
    ] {
        assert!(playground.apply(Command::Board(BoardEdit::Table(refused)), None).is_err());
        assert_eq!(playground.save(), saved);
    }

    edit(&mut playground, TableEdit::Role { column: 3, role: ColumnRole::Target });
    assert_eq!((playground.data().task, playground.network().inputs()), (Task::Values, 4));
    edit(&mut playground, TableEdit::Role { column: 0, role: ColumnRole::Target });
    assert_eq!(playground.network().outputs(), 2);
}

#[test]
fn the_neighbours_plot_agrees_with_single_queries_across_categories() {
    let playground = opened(TableSource::Sample(SampleTable::Flats));
    let (ready, neighbours) = (ready(&playground), playground.neighbours().unwrap());
    let model = &neighbours.model;
    let plot =
        |axes| plot::Plot::new(ready, playground.data(), axes, ready.typical().to_vec()).unwrap();
    let vote = |plot: &plot::Plot, places: [f64; 2]| {
        let mut cells = ready.typical().to_vec();
        plot.axes
            .iter()
            .zip(places)
            .for_each(|(axis, place)| cells[axis.column] = axis.cell_at(place));
        model.outputs(&ready.query_of(&cells)).unwrap()
    };
    for plot in [plot([0, 4]), plot([3, 4])] {
        let single = plot
            .cut()
            .places_across(201)
            .into_iter()
            .map(|place| plot.height(&vote(&plot, [place, 0.0])));
        assert!(
            plot.curve(&*neighbours)
                .unwrap()
                .into_iter()
                .zip(single)
                .all(|(a, b)| (a - b).abs() < 1e-6)
        );
    }

    let (plot, palette) = (plot([0, 2]), Palette::new(false));
    let cut = plot.cut();
    let grid = Grid { extent: cut.extent, width: 12, height: 9 };
    let Shading::Values { low, high } = cut.shading(0.5) else { panic!("prices are values") };
    let values: Vec<f32> =
        (0..108).map(|at| vote(&plot, [grid.x(at % 12), grid.y(at / 12)])[0]).collect();
    let picture = crate::slices::at_once(model.regions(&cut, &grid, &palette, usize::MAX)).unwrap();
    assert_eq!(picture, value_regions(&grid, &values, low, high, &palette));
}
