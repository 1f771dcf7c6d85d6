//! What a person can change in a reading, and what `CsvWriter` wrote.

use super::*;
use ardoise_engine::table::CsvWriter;

const MARKS: &str = "Marks\nterm;one;one\nwho;a;b\nAl;cm;kg\nBo;1;2\nCy;3;5\nTotal;4;7\n";

#[test]
fn any_line_can_be_names_data_or_left_out() {
    let options = ReadOptions::default;
    let named = |lines: &[u32]| ReadOptions { header_lines: Some(lines.to_vec()), ..options() };
    assert_eq!(with(options(), MARKS), "who a b / 'Bo' 1 2 / 'Cy' 3 5");
    assert_eq!(with(named(&[3, 2]), MARKS), "term who one a one b / 'Bo' 1 2 / 'Cy' 3 5");
    assert_eq!(with(named(&[5]), "a,b\n1,2\n3,4\n\nx,y,z\n5,6,7\n"), "x y z / 5 6 7");
    assert_eq!(with(named(&[1]), "# x y\n1 2\n"), "x y / 1 2");
    assert_eq!(with(named(&[]), "7,8,z\n1,2,3\n4,5,6\n"), "A B C / 7 8 _ / 1 2 3 / 4 5 6");
    let chosen = ReadOptions { keep: vec![4, 7], leave_out: vec![5], ..options() };
    assert_eq!(with(chosen, MARKS), "who a b / 'Al' _ _ / 'Cy' 3 5 / 'Total' 4 7");
    let long = ReadOptions { keep: vec![3], ..options() };
    assert_eq!(with(long, "a,b\n1,2\n3,4,5\n6,7\n"), "a b C / 1 2 _ / 3 4 5 / 6 7 _");
}

#[test]
fn the_preview_shows_what_was_left_out_and_reaches_any_line() {
    use LineRole::*;
    let reading = |text: &str| read(text.as_bytes(), &ReadOptions::default(), &|_| ());
    let roles: Vec<_> = reading(MARKS).lines(&[]).iter().map(|line| line.role).collect();
    assert_eq!(roles, [Title, Title, Names, Description, Data, Data, Total]);

    let long = reading(&format!("a,b\n{0}3\n{0}", "1,2\n".repeat(500)));
    assert!(long.table.is_err());
    let lines = long.lines(&[700]);
    assert_eq!(lines.iter().map(|line| 1 + line.skipped).sum::<usize>(), 1002);
    assert!(lines.len() < 100 && lines.iter().any(|line| line.line == 700));
    assert!(lines.iter().any(|line| (line.line, line.role) == (502, Uneven)));
}

#[test]
fn the_encoding_can_be_chosen() {
    let table = |label: &str| {
        let options = ReadOptions { encoding: Some(label.into()), ..ReadOptions::default() };
        read(b"cl\x8e;n\nf\x90te;1\n", &options, &|_| ()).table.map(|table| shown(&table))
    };
    assert_eq!(table("macintosh").unwrap(), "clé n / 'fête' 1");
    assert_eq!(
        table("utf-8"),
        Err(ReadError::BrokenEncoding { line: 1, encoding: "UTF-8".into() })
    );
    assert_eq!(table("morse"), Err(ReadError::UnknownEncoding { encoding: "morse".into() }));
}

#[test]
fn a_written_table_reads_back_cell_for_cell() {
    let texts = [
        "-dash",
        "-1",
        "=1+1",
        "'tis",
        "'=a",
        "''-b",
        "+",
        "@x",
        "007",
        "2",
        "NA",
        "# a",
        "a;\"b\",\nc",
        "Total",
    ];
    for decimal_comma in [false, true] {
        for pair in texts.windows(2) {
            let mut csv = CsvWriter::new(decimal_comma);
            ["=name", "2031"].iter().for_each(|name| csv.text(name));
            csv.end_row();
            for (text, number) in pair.iter().zip([-1.0, 1.234]) {
                csv.text(text);
                csv.number(number);
                csv.end_row();
            }
            let written = csv.finish();
            assert!(!written.contains("\"=") && !written.contains("\"-d"), "{written}");
            let table = read_bytes(written.as_bytes()).unwrap();
            assert_eq!(
                shown(&table),
                format!("=name 2031 / '{}' -1 / '{}' 1.234", pair[0], pair[1])
            );
        }
    }
}
