//! The row that is put to the models.

use super::*;
use crate::boards::RowEdit;
use crate::document::ModelChoice;

fn bits(cells: &[f64]) -> Vec<Option<f64>> {
    cells.iter().map(|&cell| (!cell.is_nan()).then_some(cell)).collect()
}

fn ask(playground: &mut Playground, cells: &[f64]) {
    for (column, value) in bits(cells).into_iter().enumerate() {
        playground.apply(Command::Row(RowEdit::Cell { column, value }), None).unwrap();
    }
}

#[test]
fn a_typed_row_survives_any_preparation_a_reload_and_undo() {
    let mut playground = opened(TableSource::Sample(SampleTable::Flats));
    let typed = [61.0, GAP, 1.0, 2.0, GAP];
    ask(&mut playground, &typed);
    let input = |encoding| Treatment::new(ColumnRole::Input, encoding);
    let reversed = Treatment { order: (0..7).rev().collect(), ..input(ColumnEncoding::Ordered) };
    for change in [
        TableEdit::UseOnly(vec![1, 3]),
        TableEdit::UseOnly(vec![0, 2, 3]),
        TableEdit::Treat { column: 3, treatment: reversed },
        TableEdit::Treat { column: 0, treatment: input(ColumnEncoding::Bins) },
    ] {
        edit(&mut playground, change);
        let loaded = Playground::load(&playground.save()).unwrap();
        assert_eq!(bits(&loaded.query_cells().unwrap()), bits(&typed));
    }
    let query = playground.query().unwrap();
    assert_eq!(query, [0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 4.0]);
    assert_eq!(ready(&playground).query_of(&ready(&playground).cells_of(query)), query);

    edit(&mut playground, TableEdit::Sample(SampleTable::Iris));
    assert_eq!(playground.query(), None);
    playground.apply(Command::Undo, None).unwrap();
    assert_eq!(bits(&playground.query_cells().unwrap()), bits(&typed));
}

#[test]
fn a_missing_value_is_filled_as_the_plan_says() {
    let mut playground = opened(file("x,class\n1,a\n2,b\n9,a\n"));
    ask(&mut playground, &[GAP, GAP]);
    assert_eq!(playground.query(), Some(&[4.0][..]));
    let input = Treatment::new(ColumnRole::Input, ColumnEncoding::Standard);
    let treatment = Treatment { gaps: GapRule::DropRow, ..input };
    edit(&mut playground, TableEdit::Treat { column: 0, treatment });
    assert_eq!(playground.query(), Some(&[2.0][..]));
}

#[test]
fn every_model_is_shown_a_typical_row_until_one_is_chosen() {
    let mut playground = opened(TableSource::Sample(SampleTable::Wine));
    let typical = ready(&playground).typical().to_vec();
    playground.apply(Command::SetModel(ModelChoice::Both), None).unwrap();
    assert_eq!(bits(&playground.query_cells().unwrap()), bits(&typical));
    assert_eq!(playground.query_report(0).unwrap().query, typical[..13]);
}

#[test]
fn the_sheet_shows_what_the_neighbours_measure() {
    let playground = opened(TableSource::Sample(SampleTable::Penguins));
    let (ready, units) =
        (ready(&playground), crate::models::neighbours::units(playground.data(), true));
    let shown = |row: usize| -> Vec<f64> {
        let cells = ready.window(row..row + 1, 0..8, Some(&units)).remove(0).cells;
        ready
            .prepared
            .inputs
            .iter()
            .flat_map(|input| cells[input.column].prepared.clone())
            .collect()
    };
    let by_hand: f64 = shown(0).iter().zip(shown(200)).map(|(a, b)| (a - b) * (a - b)).sum();
    let [one, other] = [0, 200].map(|row| playground.data().raw_inputs.row(row));
    let measured = playground.neighbours().unwrap().model.working(one, other).distance;
    assert!((by_hand.sqrt() - measured).abs() < 1e-9, "{by_hand} {measured}");
}
