//! Workbooks, built here from their markup or records.

use super::*;
use std::io::{Cursor, Write};

/// Style 1 is the built-in format `mm:ss.0`.
const STYLES: &str =
    r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="47"/></cellXfs></styleSheet>"#;

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &format!(r#"<table:table table:name="S">{rows}</table:table>"#)),
    ])
}

fn ods_row(rows: u32, columns: u32, attributes: &str) -> String {
    format!(
        r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}" {attributes}/></table:table-row>"#
    )
}

fn xlsx(first: &str, second: &str) -> Vec<u8> {
    let sheet = |rows| format!("<worksheet>{rows}</worksheet>");
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link =
        |id, to, path| format!(r#"<Relationship Id="{id}" Type="{kind}/{to}" Target="{path}"/>"#);
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let sheets =
        link("a", "worksheet", "worksheets/a.xml") + &link("b", "worksheet", "worksheets/b.xml");
    let book = r#"<workbook><sheets><sheet name="Notes" r:id="a"/><sheet name="Data" r:id="b"/></sheets></workbook>"#;
    zipped(&[
        ("_rels/.rels", &links(link("w", "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml", book),
        ("xl/_rels/workbook.xml.rels", &links(sheets)),
        ("xl/styles.xml", STYLES),
        ("xl/worksheets/a.xml", &sheet(first)),
        ("xl/worksheets/b.xml", &sheet(second)),
    ])
}

pub fn two_sheets() -> Vec<u8> {
    let text = |at, text| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let number = |at, number| format!(r#"<c r="{at}"><v>{number}</v></c>"#);
    let data = [
        text("B2", "x"),
        text("C2", "y"),
        number("B3", "1.234"),
        text("C3", "2,5"),
        number("C5", "5.0999999999999996"),
    ];
    xlsx(
        &format!("<sheetData><row>{}</row></sheetData>", number("A1", "7")),
        &format!("<sheetData><row>{}</row></sheetData>", data.concat()),
    )
}

#[test]
fn an_xlsx_opens_on_its_sheet_of_data() {
    assert_eq!(shown(&read_bytes(&two_sheets()).unwrap()), "x y / 1.234 2.5 / _ 5.1");
    let first = read(&two_sheets(), &ReadOptions { sheet: Some(0), ..Default::default() }, &|_| ());
    assert_eq!(shown(&first.table.unwrap()), "A / 7");
    assert_eq!(first.report.sheets, ["Notes", "Data"]);
}

#[test]
fn an_ods_repeats_cells_but_not_past_the_limit() {
    let value = r#"office:value-type="float" office:value="1.5""#;
    let blank_to_the_end = ods_row(1_048_574, 16_384, "");
    let table = read_bytes(&ods(&(ods_row(2, 2, value) + &blank_to_the_end))).unwrap();
    assert_eq!(shown(&table), "A B / 1.5 1.5 / 1.5 1.5");
    let refusal = read_bytes(&ods(&ods_row(100_000, 500, value)));
    assert_eq!(refusal, Err(ReadError::TooManyCells { most: MOST_CELLS }));
}

/// Cells are parted by `|`. A row after `~` is hidden, and a number after `@` is a time in seconds.
fn book(columns: &str, rows: &str, merged: &[&str]) -> Vec<u8> {
    let cell = |text: &str| match text.split_at_checked(1) {
        _ if text.is_empty() => "<c/>".to_owned(),
        Some(("=", formula)) => format!("<c><f>{formula}</f><v/></c>"),
        Some(("@", time)) => {
            format!(r#"<c s="1"><v>{}</v></c>"#, time.parse::<f64>().unwrap() / 86_400.0)
        }
        _ if text.parse::<f64>().is_ok() => format!("<c><v>{text}</v></c>"),
        _ => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let row = |row: &str| {
        let cells: String = row.trim_start_matches('~').split('|').map(cell).collect();
        format!(r#"<row hidden="{}">{cells}</row>"#, row.starts_with('~'))
    };
    let rows: String = rows.split('\n').map(row).collect();
    let merged: String =
        merged.iter().map(|range| format!(r#"<mergeCell ref="{range}"/>"#)).collect();
    let sheet = format!(
        "<cols>{columns}</cols><sheetData>{rows}</sheetData><mergeCells>{merged}</mergeCells>"
    );
    xlsx("<sheetData/>", &sheet)
}

#[test]
fn merged_cells_give_names_and_labels() {
    check(&[
        (
            book(
                "",
                "Hive log\n\nHive|Honey||Wax\n|May|July|May|July\nh1|3|8|2|5\nh2|4|9|1|6",
                &["A1:E1", "B3:C3", "D3:E3", "A3:A4"],
            ),
            "Hive Honey May Honey July Wax May Wax July / 'h1' 3 8 2 5 / 'h2' 4 9 1 6",
        ),
        (
            book(
                "",
                "Schools\n|Girls||Boys\nTown|2030|2031|2030|2031\nAix|3|8|2|5\nPau|4|9|1|6",
                &["A1:E1", "B2:C2", "D2:E2"],
            ),
            "Town Girls 2030 Girls 2031 Boys 2030 Boys 2031 / 'Aix' 3 8 2 5 / 'Pau' 4 9 1 6",
        ),
        (
            book("", "Leaf||Stem\nlength|width|height\n1|2|3\n4|5|7", &["A1:B1"]),
            "Leaf length Leaf width Stem height / 1 2 3 / 4 5 7",
        ),
        (
            book("", "tree|girth\noak|7\n|8\n|6\nash|4\n|3", &["A2:A4", "A5:A6"]),
            "tree girth / 'oak' 7 / 'oak' 8 / 'oak' 6 / 'ash' 4 / 'ash' 3",
        ),
    ]);
}

#[test]
fn a_sheet_loses_its_titles_totals_and_notes() {
    check(&[
        (
            book(
                "",
                "Shelf|Item|Sold\ns1|pen|3\ns2|ink|4\nSous-total bureau||7\ns3|ball|2\ns4|rope|5\nEnsemble du stock||14",
                &["A4:B4"],
            ),
            "Shelf Item Sold / 's1' 'pen' 3 / 's2' 'ink' 4 / 's3' 'ball' 2 / 's4' 'rope' 5",
        ),
        (
            book(
                "",
                "Figure 2 - Trajets\n||en %\nÂge|Vélo|Bus\nJeunes|12.5|30\nAdultes|8|nd\nRetraités|3|22\nEnsemble|7.9|21\nLecture : 8 % des adultes vont à vélo.\nChamp : ville.\nSource : mairie.",
                &["A8:C8"],
            ),
            "Âge Vélo Bus / 'Jeunes' 12.5 30 / 'Adultes' 8 _ / 'Retraités' 3 22",
        ),
        (
            book(
                "",
                "Table 1: Wells\nThis worksheet contains one table.\nSource: survey\nYear|Dug|Dry\n2030|5|[x]\n2031 [p]|6|2\n2032|9|1\n\nNotes\n1|Figures are rounded to the nearest well.\n2|Some wells were counted twice that year.",
                &[],
            ),
            "Year Dug Dry / 2030 5 _ / 2031 6 2 / 2032 9 1",
        ),
    ]);
}

#[test]
fn what_a_sheet_hides_is_only_read_on_request() {
    let bytes = book(
        r#"<col min="1" max="1" hidden="1"/>"#,
        "name|age|mark\nAda|12|9\n~Bob|13|4\nCyd|11|15",
        &[],
    );
    assert_eq!(shown(&read_bytes(&bytes).unwrap()), "age mark / 12 9 / 11 15");
    assert_eq!(notes(&bytes), [ReadNote::HiddenLeftOut { rows: 1, columns: 1 }]);
    let all = read(&bytes, &ReadOptions { hidden: true, ..Default::default() }, &|_| ());
    assert_eq!(shown(&all.table.unwrap()), "name age mark / 'Ada' 12 9 / 'Bob' 13 4 / 'Cyd' 11 15");
}

#[test]
fn formulas_without_results_are_named() {
    let bytes = book("", "side|area\n2|=A2*A2\n3|=A3*A3", &[]);
    assert_eq!(notes(&bytes), [ReadNote::FormulasNotComputed { count: 2, line: 2 }]);
    let value = r#"office:value-type="float" office:value="1""#;
    let bytes = ods(&(ods_row(2, 1, value) + &ods_row(1, 1, r#"table:formula="of:=1+1""#)));
    assert_eq!(notes(&bytes), [ReadNote::FormulasNotComputed { count: 1, line: 3 }]);
}

#[test]
fn durations_are_seconds_and_times_of_day_are_not() {
    let bytes = book("", "lane|lap|start\n1|@61.7|@30600\n2|@62|@32400", &[]);
    check(&[(&bytes, "lane lap start / 1 61.7 '08:30:00' / 2 62 '09:00:00'")]);
    assert_eq!(notes(&bytes), [ReadNote::TimesInSeconds { column: 1 }]);
}

#[test]
fn an_ods_merges_hides_and_times_too() {
    let text = |text, more| {
        format!(
            r#"<table:table-cell office:value-type="string" office:string-value="{text}" {more}/>"#
        )
    };
    let time = |time| {
        format!(r#"<table:table-cell office:value-type="time" office:time-value="{time}"/>"#)
    };
    let row = |more, cells: [String; 3]| {
        format!("<table:table-row {more}>{}</table:table-row>", cells.concat())
    };
    let covered = || "<table:covered-table-cell/>".to_owned();
    let rows = [
        r#"<table:table-column/><table:table-column table:visibility="collapse"/>"#.to_owned(),
        row("", [text("team", ""), text("name", ""), text("lap", "")]),
        row(
            "",
            [
                text("red", r#"table:number-rows-spanned="3""#),
                text("Ada", ""),
                time("PT00H01M01.7S"),
            ],
        ),
        row(r#"table:visibility="filter""#, [covered(), text("Bob", ""), time("PT00H01M05S")]),
        row("", [covered(), text("Cyd", ""), time("PT00H00M59S")]),
    ];
    check(&[(ods(&rows.concat()), "team lap / 'red' 61.7 / 'red' 59")]);
}

fn compound_file(name: &str, stream: &[u8]) -> Vec<u8> {
    let version = cfb::Version::V3;
    let mut file =
        cfb::CompoundFile::create_with_version(version, Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(stream).unwrap();
    file.into_inner().into_inner()
}

/// Three columns and four rows, of which the second and the third are hidden.
pub fn old_workbook() -> Vec<u8> {
    let record = |kind: u16, words: &[u16], rest: &[u8]| {
        let start = [kind, (2 * words.len() + rest.len()) as u16];
        start
            .iter()
            .chain(words)
            .flat_map(|word| word.to_le_bytes())
            .chain(rest.to_vec())
            .collect::<Vec<u8>>()
    };
    let (start, end) =
        (|kind| record(0x809, &[0x600, kind, 0, 0, 0, 0, 0, 0], &[]), record(0xa, &[], &[]));
    let sheet_at = |offset| record(0x85, &[offset, 0, 0], b"\x01\0S");
    let offset = start(5).len() + sheet_at(0).len() + end.len();
    let mut records = vec![start(5), sheet_at(offset as u16), end.clone(), start(0x10)];
    records.push(record(0x7d, &[1, 1, 2000, 0, 1, 0], &[]));
    records.push(record(0x208, &[2, 0, 3, 255, 0, 0, 0x120, 0], &[]));
    for column in 0..3 {
        records.push(record(0x204, &[0, column, 0, 1], &[0, b'x' + column as u8]));
        let number = |row| {
            record(0x203, &[row, column, 0], &(f64::from(10 * row + column) / 2.0).to_le_bytes())
        };
        records.extend((1..4).map(number));
    }
    records.push(end);
    compound_file("Workbook", &records.concat())
}

#[test]
fn an_xls_opens_unless_it_has_a_password() {
    check(&[(old_workbook(), "x z / 5 6 / 15 16")]);
    assert_eq!(
        read_bytes(&compound_file("EncryptedPackage", b"?")),
        Err(ReadError::LockedWorkbook)
    );
}
