use super::*;
use crate::boards::images::{ImageSet, ImagesEdit};
use crate::boards::plane::{PlaneEdit, Ready};
use crate::boards::table::{TableEdit, TableSource};
use crate::boards::{BoardEdit, BoardKind, PadEdit, RowEdit, Tab};
use crate::data::pixels::{Drawing, GreyImage, Stroke};
use crate::data::{Name, Part};
use crate::explain::Novelty;
use crate::math::{Purpose, Random};
use crate::playground::Command;
use crate::playground::tests::{after, plane};
use crate::table::{CellValue, SampleTable};
use reader::{ReadOptions, read};
use std::rc::Rc;

fn table(source: TableSource) -> Playground {
    after([Command::Show(Tab::Table), Command::Board(BoardEdit::Table(TableEdit::Open(source)))])
}

fn sample(sample: SampleTable) -> Playground {
    table(TableSource::Sample(sample))
}

fn images(set: ImageSet) -> Playground {
    let ready = Command::Board(BoardEdit::Images(ImagesEdit::Ready(set)));
    after([Command::NewBoard(BoardKind::Images), ready])
}

fn type_row(playground: &mut Playground, cells: &[f64]) {
    for (column, &cell) in cells.iter().enumerate() {
        playground.apply(Command::Row(RowEdit::Cell { column, value: Some(cell) }), None).unwrap();
    }
}

fn explained(playground: &Playground, model: Model) -> Explanation {
    playground.explanation(WhyRequest { model, example: None, pace: None }).unwrap()
}

fn novelty(playground: &Playground) -> Option<Novelty> {
    playground.unlike(None).map(|unlike| unlike.novelty)
}

fn novelty_of(playground: &mut Playground, drawing: Drawing) -> Option<Novelty> {
    playground.apply(Command::Pad(PadEdit::Put(drawing)), None).unwrap();
    novelty(playground)
}

#[test]
fn a_flat_is_explained_by_column_and_in_euros_by_both_models() {
    let mut playground = sample(SampleTable::Flats);
    playground.step(8_000).unwrap();
    type_row(&mut playground, &[120.0, 5.0, 1.0, 3.0]);
    for model in [Model::Network, Model::Neighbours] {
        let Explanation { answer, reasons, parts, exact, .. } = explained(&playground, model);
        let (ExplainedParts::Fields(fields), [Reasons { usual, here, effects }]) =
            (parts, &reasons[..])
        else {
            panic!("a table has fields, and this one a single target");
        };
        assert_eq!(fields[0].value, Some(CellValue::Number(120.0)));
        assert_eq!(fields[2].value, Some(CellValue::Text(Name::word("countryside"))));
        assert!(exact && effects.len() == 4 && (here - answer[0]).abs() < 1.0);
        assert!(effects[0] > 30_000.0 && effects[2] < -30_000.0, "{effects:?}");
        assert!((usual + effects.iter().sum::<f64>() - here).abs() < 1.0);
    }
}

#[test]
fn the_input_that_is_0_speaks_for_the_answer_of_and_and_the_other_against() {
    let ready = plane(PlaneEdit::Ready(Ready::And));
    let playground = after([ready, Command::Step(4_000), Command::Query(Some(vec![0.0, 1.0]))]);
    let Explanation { answer, reasons, .. } = explained(&playground, Model::Network);
    // By hand, for a perfect AND: 3/8 and -1/8, from the usual 3/4.
    let Reasons { usual, effects, .. } = &reasons[0];
    let misses = [usual - 0.75, effects[0] - 0.375, effects[1] + 0.125];
    assert!(answer == [0.0] && misses.iter().all(|miss| miss.abs() < 0.03), "{reasons:?}");
}

#[test]
fn white_pixels_count_and_an_image_that_trains_alone_has_reasons() {
    let mut playground = images(ImageSet::Sixteen);
    playground.step(48_000).unwrap();
    let reasons = explained(&playground, Model::Network).reasons;
    assert!(reasons[0].effects.iter().all(|&effect| effect > 0.05), "{reasons:?}");
    let alone = explained(&images(ImageSet::OneImage), Model::Network).reasons;
    assert_eq!(
        alone[0].effects.iter().map(|&effect| effect > 0.0).collect::<Vec<_>>(),
        [false, true, false, true]
    );
}

#[test]
fn a_slow_network_is_explained_in_slices_while_it_trains_and_a_blank_pad_is_not() {
    let mut playground = images(ImageSet::Handwritten);
    let at = |pace| WhyRequest { model: Model::Network, example: None, pace: Some(pace) };
    assert_eq!(playground.explanation(at(WhyPace::Slice)), Err(Unexplained::NoInput));
    let wide = r#"["addLayer", {"resizeLayer": {"layer": 0, "size": 512}},
        {"resizeLayer": {"layer": 1, "size": 512}}, {"pad": {"take": 3}}]"#;
    for command in serde_json::from_str::<Vec<Command>>(wide).unwrap() {
        playground.apply(command, None).unwrap();
    }
    assert_eq!(playground.explanation(at(WhyPace::Playing)), Err(Unexplained::Working));
    let lagging = (0..16).find_map(|_| {
        playground.step(1).unwrap();
        playground.explanation(at(WhyPace::Playing)).ok()
    });
    let Explanation { reasons, finished, .. } = lagging.unwrap();
    let Reasons { usual, here, effects } = &reasons[0];
    assert!(!finished && (usual + effects.iter().sum::<f64>() - here).abs() < 1e-5);
    assert_eq!(playground.explanation(at(WhyPace::Slice)), Err(Unexplained::Working));
}

#[test]
fn a_heavy_fruit_and_an_unseen_colour_are_named_whatever_the_encoding() {
    let rows = (0..60).map(|at| match at % 2 {
        0 => format!("{},green,kiwi\n", 60 + at),
        _ => format!("{},red,apple\n", 141 + at),
    });
    let text = format!("weight,colour,fruit\n{}90,blue,\n", rows.collect::<String>());
    let fruit = read(text.as_bytes(), &ReadOptions::default(), &|_| ()).table.unwrap();
    let labels = fruit.columns[1].labels.clone().unwrap();
    let colour = |name: &str| labels.iter().position(|one| one.as_str() == name).unwrap() as f64;
    let mut playground = table(TableSource::File { name: "fruit".into(), table: Rc::new(fruit) });
    type_row(&mut playground, &[91.0, colour("green")]);
    assert_eq!(novelty(&playground), None);
    type_row(&mut playground, &[91.0, colour("blue")]);
    assert_eq!(novelty(&playground), Some(Novelty::UnseenCategory { field: 1 }));
    type_row(&mut playground, &[195.0, colour("green")]);
    assert_eq!(novelty(&playground), Some(Novelty::UnseenPair { fields: [0, 1] }));
    type_row(&mut playground, &[900.0, colour("green")]);
    assert!(matches!(novelty(&playground), Some(Novelty::OutOfRange { field: 0, .. })));
    let mut treatment = playground.ready_table().unwrap().plan.columns[0].clone();
    treatment.encoding = crate::table::prepare::ColumnEncoding::Bins;
    let binned = BoardEdit::Table(TableEdit::Treat { column: 0, treatment });
    playground.apply(Command::Board(binned), None).unwrap();
    type_row(&mut playground, &[900.0, colour("red")]);
    assert!(matches!(novelty(&playground), Some(Novelty::OutOfRange { field: 0, .. })));
}

#[test]
fn a_long_and_narrow_petal_is_an_unseen_pair() {
    let mut playground = sample(SampleTable::Iris);
    type_row(&mut playground, &[6.0, 3.0, 5.5, 0.3]);
    assert!(matches!(novelty(&playground), Some(Novelty::UnseenPair { fields: [_, 3] })));
}

#[test]
fn a_far_spot_is_unlike_the_dots_until_one_is_put_there() {
    let ready = plane(PlaneEdit::Ready(Ready::Blobs));
    let mut playground = after([ready, Command::Query(Some(vec![-2.9, 2.9]))]);
    assert!(novelty(&playground).is_some());
    playground.apply(plane(PlaneEdit::Place { at: [-2.8, 2.8], value: 0.0 }), None).unwrap();
    playground.apply(Command::Query(Some(vec![-2.9, 2.9])), None).unwrap();
    assert_eq!(novelty(&playground), None);
}

#[test]
fn scribbles_and_specks_are_unlike_digits_and_other_peoples_digits_seldom_are() {
    let mut playground = images(ImageSet::Handwritten);
    let mut is_unlike = |stroke: Stroke| {
        novelty_of(&mut playground, Drawing { pixels: None, strokes: vec![stroke] }).is_some()
    };
    let digits: Vec<(usize, Stroke)> =
        serde_json::from_str(include_str!("../../../tests/fixtures/pen-digits.json")).unwrap();
    let alarms = digits.into_iter().filter(|(_, stroke)| is_unlike(stroke.clone())).count();
    let mut random = Random::new(1, Purpose::Examples, 0);
    let mut scribble = || (0..12).map(|_| [0; 2].map(|_| random.below(256) as u8)).collect();
    let caught = (0..100).filter(|_| is_unlike(scribble())).count();
    println!("pen digits: {alarms} of 300; scribbles: {caught} of 100");
    assert!(alarms <= 24 && caught >= 85);
    let speck = GreyImage::painted((0..64).map(|at| 255 * u8::from(at == 27)).collect());
    assert_eq!(novelty_of(&mut playground, speck.into()), Some(Novelty::NearlyBlank));
}

#[test]
fn held_out_examples_seldom_raise_an_alarm() {
    use {Ready::*, SampleTable as Table};
    let planes = [Blobs, Quadrants, Circle, Rings, Moons, Spirals, Iris, Wave, Hills]
        .map(|ready| after([plane(PlaneEdit::Ready(ready))]));
    let tables = [Table::Iris, Table::Penguins, Table::Wine, Table::BreastCancer, Table::Flats];
    let boards: [(_, &[Playground]); 3] = [
        ("plane", &planes),
        ("tables", &tables.map(sample)),
        ("digits", &[images(ImageSet::Handwritten)]),
    ];
    for (name, sets) in boards {
        for playground in sets {
            let rows = playground.data.parts.rows(Part::Test);
            let alarms = rows.iter().filter_map(|&row| playground.unlike(Some(row as usize)));
            let alarms = alarms.count();
            println!("{name}: {alarms} of {}", rows.len());
            assert!(alarms * 100 <= rows.len() * 6);
        }
    }
}
