mod books;
mod published;
mod repairs;

use super::*;
use ardoise_engine::table::{CellValue, MOST_CELLS};
use books::two_sheets;
use outcome::excerpt;
use proptest::prelude::*;

fn read_bytes(bytes: &[u8]) -> Result<Table, ReadError> {
    read(bytes, &ReadOptions::default(), &|_| ()).table
}

/// Names, then rows: `a b / 1 'x' / _ 'y'`.
fn shown(table: &Table) -> String {
    let cell = |value| match value {
        Some(CellValue::Number(number)) => number.to_string(),
        Some(CellValue::Text(name)) => format!("'{}'", name.as_str()),
        None => "_".to_owned(),
    };
    let names = table.columns.iter().map(|column| column.name.as_str().to_owned()).collect();
    let rows = (0..table.rows()).map(|row| table.values(row).into_iter().map(cell).collect());
    let lines = std::iter::once(names).chain(rows).map(|line: Vec<String>| line.join(" "));
    lines.collect::<Vec<_>>().join(" / ")
}

fn notes(bytes: &[u8]) -> Vec<ReadNote> {
    read(bytes, &ReadOptions::default(), &|_| ()).report.notes
}

/// Each file, with no option, reads as its table.
fn check<File: AsRef<[u8]>>(cases: &[(File, &str)]) {
    let wrong = cases.iter().filter_map(|(file, expected)| {
        let found = read_bytes(file.as_ref()).map(|table| shown(&table));
        let start = excerpt(&String::from_utf8_lossy(file.as_ref()));
        (found.as_deref() != Ok(expected)).then(|| format!("{start:?}\n{found:?}\nnot {expected}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

fn with(options: ReadOptions, text: &str) -> String {
    shown(&read(text.as_bytes(), &options, &|_| ()).table.unwrap())
}

#[test]
fn one_table_saved_in_many_ways() {
    for text in [
        "x,y,kind\n1.5,2,a\n3,4.25,b\n",
        "x;y;kind\r1,5;2;a\r3;4,25;b",
        "\u{feff}sep=;\r\n\"x\";\"y\";\"kind\";\r\n1,5;2;a;\r\n\r\n3;4,25;b;\r\n;;;\r\n",
        "x, y, kind\n\"1,5\", 2, \"a\"\n3, \"4,25\", \"b\"\n",
        "x\t\ty\tkind\n1.5\t2\t\t\ta\n3\t4.25\tb\n",
        "  x    y  kind\n1,5    2  a \n  3 4,25  b\n",
        "Results, class 2\n\nx;y;kind\n1,5;2;a\n3;4,25;b\n\nSource: the class\n",
        "Results;;\nRows;2;\n;;\nx;y;kind\n(cm);(cm);\n1,5;2;a\n3;4,25;b\nTotal;4,5;\n",
        "size,size,\nx,y,kind\n1.5,2,a\nx,y,kind\n3,4.25,b\n",
        "```csv\nx,y,kind\n1.5,2,a\n# checked\n3,4.25,b\n```\n",
        "| x | y | kind |\n|---|---|---|\n| 1.5 | 2 | a |\n| 3 | 4.25 | b |\n",
    ] {
        let table = read_bytes(text.as_bytes()).map(|table| shown(&table));
        assert_eq!(table.as_deref(), Ok("x y kind / 1.5 2 'a' / 3 4.25 'b'"), "{text}");
    }
}

#[test]
fn particular_tables() {
    check(&[
        ("0,1\n1,0\n", "A B / 0 1 / 1 0"),
        ("1;;\n2;3;a\n", "A B C / 1 _ _ / 2 3 'a'"),
        ("prix\n1,5\n2,5\n", "prix / 1.5 / 2.5"),
        ("nom\nJean Bart\nMarie Curie\n", "nom / 'Jean Bart' / 'Marie Curie'"),
        ("a\tb\tc\n1\t\t3\n?\tNA\t6\n", "a b c / 1 _ 3 / _ _ 6"),
        ("a;b\n1,234;2,5\n1 000;3\n", "a b / 1.234 2.5 / 1000 3"),
        ("a,b\n\"1,234\",2.5\n7,3\n", "a b / 1234 2.5 / 7 3"),
        (
            "code,code,\n01000,1,x\n75001,2A,y\n",
            "code code (2) C / '01000' '1' 'x' / '75001' '2A' 'y'",
        ),
        (
            "pays;2020;2021\nFrance;3;4\nItalie;5;6\n",
            "pays 2020 2021 / 'France' 3 4 / 'Italie' 5 6",
        ),
        ("\"x\" \"y\"\n\"1\" 5 6\n\"2\" 7 8\n", "A x y / 1 5 6 / 2 7 8"),
        ("sun,yes\nrain,no\nsun,no\n", "A B / 'sun' 'yes' / 'rain' 'no' / 'sun' 'no'"),
        ("n,t\n1,\"a\r\n\"\"b\"\"\"\n2,e\u{301}\n", "n t / 1 'a\n\"b\"' / 2 'é'"),
        ("n,t\nAda,1\nBob,\n", "n t / 'Ada' 1 / 'Bob' _"),
    ]);
}

#[test]
fn a_doubtful_file_is_refused_with_its_line() {
    let uneven = |line, found, expected| ReadError::UnevenLine { line, found, expected };
    for (bytes, expected) in [
        (&b"a,b\r1,2\r\r3,4,5\r6,7"[..], uneven(4, 3, 2)),
        (b"a,b,c\n1,2,3\n4,5\n6,7,8", uneven(3, 2, 3)),
        (b"x,y\n1,5,2,5\n3,5,4,5\n", uneven(2, 4, 2)),
        (b"a,b\n1,\"x\n2,y\n3,\"z\"\n", ReadError::UnclosedQuote { line: 2 }),
        (b"a;b\n7;x\n1.234;y\n", ReadError::AmbiguousNumber { line: 3, value: "1.234".into() }),
        (b"a,b\n", ReadError::EmptyTable),
        (b"", ReadError::EmptyTable),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ReadError::NotATable { line: 3 }),
    ] {
        assert_eq!(read_bytes(bytes), Err(expected), "{}", bytes.escape_ascii());
    }
}

#[test]
fn options_override_the_guesses() {
    let options = ReadOptions::default;
    let decimal = |mark| ReadOptions { decimal: Some(mark), ..options() };
    assert_eq!(with(decimal(DecimalMark::Point), "a;b\n1.234;y"), "a b / 1.234 'y'");
    assert_eq!(with(decimal(DecimalMark::Comma), "a;b\n1.234;y"), "a b / 1234 'y'");
    assert_eq!(with(ReadOptions { header: Some(true), ..options() }, "7,8\n1,2"), "7 8 / 1 2");
    let separator = Some(CellSeparator::None);
    assert_eq!(with(ReadOptions { separator, ..options() }, "7,8\n1,2"), "A / 7.8 / 1.2");
    let kinds = vec![Some(ColumnKind::Text), Some(ColumnKind::Number)];
    assert_eq!(with(ReadOptions { kinds, ..options() }, "a,b\n1,x\n2,3"), "a b / '1' _ / '2' 3");
    let uneven = |choice| ReadOptions { uneven: Some(choice), ..options() };
    assert_eq!(with(uneven(UnevenLines::Pad), "a,b\n1\n2,3"), "a b / 1 _ / 2 3");
    assert_eq!(with(uneven(UnevenLines::Skip), "a,b\n1\n2,3"), "a b / 2 3");
    let merged = with(ReadOptions { merge_spellings: true, ..options() }, "k\nÉté\nete.\nÉté");
    assert_eq!(merged, "k / 'Été' / 'Été' / 'Été'");
}

#[test]
fn what_deserves_a_look_is_noted() {
    let text = "Title\nn,k\n1,oui\n2,oui\nabout 3,Oui\n4,non\n";
    assert_eq!(
        notes(text.as_bytes()),
        [
            ReadNote::LinesLeftOut {
                role: LineRole::Title,
                count: 1,
                line: 1,
                text: "Title".into()
            },
            ReadNote::TextAmongNumbers {
                column: 0,
                count: 1,
                line: 5,
                text: "about 3".into(),
                others: vec![]
            },
            ReadNote::OtherSpelling { column: 1, line: 5, text: "Oui".into(), usual: "oui".into() },
        ]
    );
}

#[test]
fn limits_are_named() {
    assert_eq!(
        read_bytes(&vec![0; MOST_BYTES + 1]),
        Err(ReadError::FileTooLarge { megabytes: 64 })
    );
    let sparse =
        format!("{}1\n", "1,".repeat(999)) + &format!("{}1\n", ",".repeat(999)).repeat(10_000);
    assert_eq!(read_bytes(sparse.as_bytes()), Err(ReadError::TooManyCells { most: MOST_CELLS }));
    let wide = "1,".repeat(10_001);
    assert_eq!(read_bytes(wide.as_bytes()), Err(ReadError::TooManyColumns { most: 10_000 }));

    let mut swollen = two_sheets();
    let directory = swollen.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    swollen[directory + 24..][..4].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    assert_eq!(read_bytes(&swollen), Err(ReadError::UnzippedTooLarge { megabytes: 256 }));
}

#[derive(Debug, Clone)]
struct Dialect {
    separator: &'static str,
    decimal_comma: bool,
    grouped: bool,
    line_end: &'static str,
    encoding: &'static str,
    header: bool,
    title: bool,
    quote_all: bool,
    gap: &'static str,
}

impl Dialect {
    fn cell(&self, text: &str) -> String {
        let special = text.contains(['"', '\n', ';'])
            || (text.contains(',') && text.contains(char::is_alphabetic))
            || text.contains(self.separator);
        if self.quote_all || special || (text.is_empty() && self.separator == " ") {
            return format!("\"{}\"", text.replace('"', "\"\""));
        }
        text.to_owned()
    }

    fn number(&self, hundredths: i32) -> String {
        let (mark, group) = if self.decimal_comma { (',', '\u{a0}') } else { ('.', ',') };
        let size = hundredths.unsigned_abs();
        let mut text = format!("{}{mark}{:02}", size / 100, size % 100);
        if self.grouped && size >= 100_000 {
            text.insert(text.len() - 6, group);
        }
        if hundredths < 0 { format!("-{text}") } else { text }
    }

    fn file(&self, rows: &[(i32, Option<i32>, String)]) -> Vec<u8> {
        let line = |cells: [&str; 3]| cells.map(|cell| self.cell(cell)).join(self.separator);
        let mut lines = Vec::new();
        lines.extend(self.title.then(|| format!("Relevés{}", self.line_end)));
        lines.extend(self.header.then(|| line(["durée", "coût", "libellé"])));
        for (first, second, label) in rows {
            let second = second.map_or(self.gap.to_owned(), |number| self.number(number));
            lines.push(line([&self.number(*first), &second, label]));
        }
        let text = lines.join(self.line_end);
        let utf16 = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self.encoding {
            "utf-16le" => utf16().flat_map(u16::to_le_bytes).collect(),
            "utf-16be" => utf16().flat_map(u16::to_be_bytes).collect(),
            "windows-1252" => encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
            _ => text.into_bytes(),
        }
    }
}

prop_compose! {
    fn dialects()(
        separator in prop::sample::select(&[",", ";", "\t", " "][..]),
        line_end in prop::sample::select(&["\n", "\r\n", "\r"][..]),
        encoding in prop::sample::select(&["utf-8", "utf-16le", "utf-16be", "windows-1252"][..]),
        gap in prop::sample::select(&["", "NA", "?"][..]),
        [decimal_comma, grouped, header, title, quote_all] in any::<[bool; 5]>(),
    ) -> Dialect {
        Dialect { separator, decimal_comma, grouped, line_end, encoding, header, title, quote_all, gap }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_table_written_in_any_dialect_reads_back(
        dialect in dialects(),
        rows in prop::collection::vec(
            (-999_999..999_999, prop::option::weighted(0.8, -999..999), "(été|thé|mot)([ ,;\"\n][a-z]{2})?"),
            3..20,
        ),
    ) {
        let table = read_bytes(&dialect.file(&rows))?;
        let number = |hundredths| CellValue::Number(f64::from(hundredths) / 100.0);
        // With no name and no cell, a column leaves no trace.
        prop_assume!(dialect.header || rows.iter().any(|row| row.1.is_some()));
        prop_assert_eq!(table.rows(), rows.len());
        prop_assert_eq!(table.columns[0].name.as_str(), if dialect.header { "durée" } else { "A" });
        for (at, (first, second, label)) in rows.iter().enumerate() {
            let label = CellValue::Text(label.as_str().into());
            prop_assert_eq!(table.values(at), [Some(number(*first)), second.map(number), Some(label)]);
        }
    }

    #[test]
    fn any_bytes_give_a_whole_table_or_an_error(
        bytes in prop_oneof![
            any::<Vec<u8>>(),
            "([-0-9a#é.,;|\" \t\r\n]|Total|2020|---|%| p| m|1:02.5|@data|'){0,60}".prop_map(String::into_bytes),
            "@relation r\n([01a{}',% \n]|\n@attribute a |\n@data\n){0,40}".prop_map(String::into_bytes),
            any::<(prop::sample::Index, u8, bool)>().prop_map(|(at, byte, is_old)| {
                let mut bytes = if is_old { books::old_workbook() } else { two_sheets() };
                *at.get_mut(&mut bytes) = byte;
                bytes
            }),
        ],
        header in any::<Option<bool>>(),
        header_lines in prop::option::weighted(0.2, prop::collection::vec(0..6_u32, 0..3)),
        [keep, leave_out] in prop::array::uniform2(prop::collection::vec(0..9_u32, 0..2)),
        uneven in prop::sample::select(&[None, Some(UnevenLines::Pad), Some(UnevenLines::Skip)][..]),
    ) {
        let options = ReadOptions { header, header_lines, keep, leave_out, uneven, ..ReadOptions::default() };
        let reading = read(&bytes, &options, &|_| ());
        prop_assert!(reading.lines(&[2]).is_sorted_by(|a, b| a.line < b.line));
        if let Ok(table) = reading.table {
            let saved = serde_json::to_string(&table)?;
            prop_assert_eq!(serde_json::from_str::<Table>(&saved)?, table);
        }
    }
}
