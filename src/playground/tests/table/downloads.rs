use super::*;
use crate::boards::table::download::Download;
use crate::data::{Dataset, Name};
use crate::document::ModelChoice;
use crate::math::Matrix;
use crate::metrics::Answers;
use crate::models::Predictor;
use crate::table::CsvWriter;

fn download(decimal_comma: bool) -> Download<'static> {
    Download { csv: CsvWriter::new(decimal_comma), translate: &|name: &Name| name.as_str().into() }
}

fn predictions(playground: &Playground) -> String {
    let network = [(Model::Network, playground.predictor(Model::Network).ok())];
    ready(playground).predictions_csv(playground.data(), &network, download(true))
}

/// Answers a quarter of its input.
struct Quarter;

impl Predictor for Quarter {
    fn outputs(&self, raw: &[f64]) -> Option<Vec<f32>> {
        Some(vec![raw[0] as f32 / 4.0])
    }

    fn answers<'d>(&self, data: &'d Dataset, _: &[u32]) -> Answers<'d> {
        Answers { data, rows: Vec::new(), outputs: Matrix::default(), threshold: 0.5 }
    }
}

#[test]
fn text_stays_text_and_rows_without_a_target_are_answered() {
    let mut playground = opened(file("=x,class\n1,=a\n3,b\n1,=a\n3,\n,b\n"));
    let treatment = Treatment {
        gaps: GapRule::DropRow,
        ..Treatment::new(ColumnRole::Input, ColumnEncoding::MinMax)
    };
    edit(&mut playground, TableEdit::Treat { column: 0, treatment });
    let (ready, data) = (ready(&playground), playground.data());
    let lines =
        |csv: String| csv[3..].replace('"', "").lines().map(String::from).collect::<Vec<_>>();
    assert_eq!(
        lines(ready.prepared_csv(data, None, download(false))),
        ["row,set,'=x,b · class", "1,train,0,0", "2,train,1,1", "3,train,0,0"]
    );
    assert_eq!(lines(ready.prepared_csv(data, Some(&[2.0]), download(false)))[2], "2,train,1.5,1");
    let quarter = [(Model::Network, Some(Rc::new(Quarter) as Rc<dyn Predictor>))];
    let predictions = lines(ready.predictions_csv(data, &quarter, download(true)));
    assert_eq!(
        predictions[..2],
        ["'=x;class;set;class (network);confidence (network)", "1;'=a;train;'=a;0,75"]
    );
    assert_eq!(predictions[4..], ["3;;dropped;b;0,75", ";b;dropped;;"]);
}

#[test]
fn predictions_reopen_as_the_same_problem_again_and_again() {
    let bins = Treatment::new(ColumnRole::Target, ColumnEncoding::Bins);
    for change in [
        TableEdit::Predict(4),
        TableEdit::Predict(0),
        TableEdit::Predict(1),
        TableEdit::Predict(2),
        TableEdit::Role { column: 0, role: ColumnRole::Target },
        TableEdit::Treat { column: 4, treatment: bins },
    ] {
        let mut playground = opened(TableSource::Sample(SampleTable::Flats));
        edit(&mut playground, change.clone());
        let once = opened(file(&predictions(&playground)));
        let twice = opened(file(&predictions(&once)));
        let (own, added) = ready(&twice).plan.columns.split_at(5);
        assert_eq!(own, ready(&playground).plan.columns, "{change:?}");
        assert!(added.iter().all(|treatment| treatment.role == ColumnRole::Ignored));
        assert_eq!(ready(&twice).table, ready(&once).table);
        assert_eq!(twice.data().raw_inputs.values, playground.data().raw_inputs.values);
    }
}

#[test]
fn other_downloads_reopen_with_no_answer_among_the_inputs() {
    for sample in [SampleTable::Iris, SampleTable::Flats, SampleTable::FairScreening] {
        let mut playground = opened(TableSource::Sample(sample));
        playground.apply(Command::SetModel(ModelChoice::Both), None).unwrap();
        let examples = opened(file(&playground.examples_csv(Default::default()).unwrap()));
        let data = playground.data();
        let prepared = opened(file(&ready(&playground).prepared_csv(data, None, download(false))));
        for again in [prepared.data(), examples.data()] {
            assert_eq!(again.inputs.columns(), data.inputs.columns(), "{sample:?}");
            assert_eq!((again.task, again.class_names.len()), (data.task, data.class_names.len()));
        }
    }
}
