//! Text files as laboratories, archives and statistics offices lay them out. The figures are made up.

use super::*;

#[test]
fn comments_go_before_anything_is_guessed() {
    let long = format!("{}1 2.5\n3 4.5\n", "# one, two; \"three\n".repeat(400));
    check(&[
        (
            "# Roof gauge log\n# read at noon\n1  2.5  3  4\n2  3.5  1  6\n",
            "A B C D / 1 2.5 3 4 / 2 3.5 1 6",
        ),
        (&long, "A B / 1 2.5 / 3 4.5"),
        (
            "# Tide log\n#\n# year   mean    unc\n  2030   1.25   0.1\n  2031   1.50   0.1\n",
            "year mean unc / 2030 1.25 0.1 / 2031 1.5 0.1",
        ),
        (
            "#YY  MM  WSPD\n#yr  mo   m/s\n2031  1   4.5\n2031  2   5.5\n",
            "#YY MM WSPD / 2031 1 4.5 / 2031 2 5.5",
        ),
        ("# Tide log, by the harbour office\n1,2\n3,4\n", "A B / 1 2 / 3 4"),
        ("% Tide log\n% a,b\nx,y\n1,2\n#3,4\n# later, drier\n5,6\n", "x y / 1 2 / 5 6"),
        ("#,name,speed\n1,Ant,4\n2,Bee,9\n", "# name speed / 1 'Ant' 4 / 2 'Bee' 9"),
        ("hex,n\n#f00,1\n#0f0,2\n", "hex n / '#f00' 1 / '#0f0' 2"),
        ("#f00,1\n#0f0,2\n", "A B / '#f00' 1 / '#0f0' 2"),
        (
            "what,a,b\n# of rooms,1,2\n% let,3,4\nrent,5,7\n",
            "what a b / '# of rooms' 1 2 / '% let' 3 4 / 'rent' 5 7",
        ),
    ]);
}

#[test]
fn a_separator_is_judged_by_its_columns() {
    check(&[
        (
            "1.5  2  10.\t\"old van\"\n2.5  ?  12.\t\"new red van\"\n",
            "A B C D / 1.5 2 10 'old van' / 2.5 _ 12 'new red van'",
        ),
        (
            "1.5  2\told van\n2.5  3\tnew red van\n3.5  4\tcar\n",
            "A B C / 1.5 2 'old van' / 2.5 3 'new red van' / 3.5 4 'car'",
        ),
        (
            "Town        Mean rain\nLe Mans     61\nPau         90\n",
            "Town Mean rain / 'Le Mans' 61 / 'Pau' 90",
        ),
        ("1 234\told van\n5 678\tnew car\n", "A B / 1234 'old van' / 5678 'new car'"),
        ("at\tn\n1 2\t3\n4 5\t6\n", "at n / '1 2' 3 / '4 5' 6"),
        (
            "|1x3 check\n25, Private, ?, <=5\n38, Local-gov, 4, >5\n",
            "A B C D / 25 'Private' _ '<=5' / 38 'Local-gov' 4 '>5'",
        ),
    ]);
}

#[test]
fn prose_around_aligned_figures_is_left_out() {
    let preface = "Warmth of the pond in hundredths of a degree\n\n  sources: two buoys, one pier\nsix words make this line too\nNotes: ***** = missing\n\n".repeat(3);
    let header = "Year  Jan  Feb  J-D  DJF  Year\n";
    let text = format!(
        "{preface}               AnnMean\n{header}2030  -18  -24  -17  ****  2030\n2031  -9  3  4  -6  2031\n2032  1  2  5  7  2032\n2033  4  2  3  1  2033\n\n{header}2034  8  ****  ***  2  2034\n{header}\nDivide by 100 to get degrees.\nMultiply that by 1.8 (9/5) for Fahrenheit.\n\nExample -- Value : 40\n   change : 0.40 deg-C or 0.72 deg-F\n"
    );
    check(&[
        (
            text.as_str(),
            "Year Jan Feb J-D DJF Year (2) / 2030 -18 -24 -17 _ 2030 / 2031 -9 3 4 -6 2031 / 2032 1 2 5 7 2032 / 2033 4 2 3 1 2033 / 2034 8 _ _ 2 2034",
        ),
        (
            "As in \"Ponds and\nmeres\", page 4\n\nYear Jan Feb Mar\n2030 1 2 3\n2031 4 5 6\n2032 7 8 9\n2033 2 1 3\n2034 5\n-----\nNothing was read in the frost.\n",
            "Year Jan Feb Mar / 2030 1 2 3 / 2031 4 5 6 / 2032 7 8 9 / 2033 2 1 3 / 2034 5 _ _",
        ),
        (
            "Pond index (C)\n--------------\n\nYear Raw Smooth\n---------------\n2030 -0.17 -0.1\n2031 -0.09 -0.13\n2032 0.1 0.2\n",
            "Year Raw Smooth / 2030 -0.17 -0.1 / 2031 -0.09 -0.13 / 2032 0.1 0.2",
        ),
        (
            "Hilltop\nEstimates are marked with a * after them.\n yyyy mm tmax sun\n   degC hours\n 2030 1 8.4 ---\n 2030 2 3.2* 50.1#\n 2030 3 7.7 61.0\n 2030 4 9.1 70.5\n",
            "yyyy mm tmax sun / 2030 1 8.4 _ / 2030 2 3.2 50.1 / 2030 3 7.7 61 / 2030 4 9.1 70.5",
        ),
    ]);
}

#[test]
fn rows_that_describe_the_columns_are_not_data() {
    check(&[
        (
            "name\tlegs\tsort\nstring\tcontinuous\tdiscrete\nmeta\t\tclass\nPip\t2\tbird\nRex\t4\tdog\n",
            "name legs sort / 'Pip' 2 'bird' / 'Rex' 4 'dog'",
        ),
        (
            "deck\tsaved\nd\tno yes\n\tclass\ntop\tyes\nlow\tno\ntop\tno\n",
            "deck saved / 'top' 'yes' / 'low' 'no' / 'top' 'no'",
        ),
        ("x\tsort\nc\td\n\t\n1\ta\n2\tb\n", "x sort / 1 'a' / 2 'b'"),
        ("cap,stem\nc,d\ns,d\nc,t\n", "cap stem / 'c' 'd' / 's' 'd' / 'c' 't'"),
        (
            "Libellé;Prix;Codes\nidBank;012345678;\nMise à jour;15/09/2031 08:45;\nPériode;;\n2031-03;4.2;A\n2031-02;3.9;A\n2031-01;3.5;P\n",
            "Libellé Prix Codes / '2031-03' 4.2 'A' / '2031-02' 3.9 'A' / '2031-01' 3.5 'P'",
        ),
        (
            "Title,Price of tea\nCode,T55\nBase,100\nUnit,%\nRelease date,20-09-2031\nImportant notes,\n2029,5.7\n2030,8\n2031,7.5\n2032,4\n2033,3\n2034,1\n",
            "Title Price of tea / 2029 5.7 / 2030 8 / 2031 7.5 / 2032 4 / 2033 3 / 2034 1",
        ),
        (
            "Plot,Beans,,Peas,\n,May,June,May,June\np1,1,2,3,4\np2,5,6,7,9\n",
            "Plot Beans May Beans June Peas May Peas June / 'p1' 1 2 3 4 / 'p2' 5 6 7 9",
        ),
        (
            "who;a;b;passed\nx;abs;abs;no\ny;12;14;yes\nz;8;9;no\n",
            "who a b passed / 'x' _ _ 'no' / 'y' 12 14 'yes' / 'z' 8 9 'no'",
        ),
        (
            "who;a;b;passed\nx;ill;ill;no\ny;12;14;yes\nz;8;9;no\n",
            "who a b passed / 'x' _ _ 'no' / 'y' 12 14 'yes' / 'z' 8 9 'no'",
        ),
        ("a,b\n-,\n1,2\n3,4\n", "a b / 1 2 / 3 4"),
        ("a,b\ncm,cm\n1,2\n3,4\n", "a b / 1 2 / 3 4"),
    ]);
}

#[test]
fn footnotes_and_totals_are_not_data() {
    check(&[
        (
            "\"Bees by area\"\n\"Date\",\"2031\"\n\n\"Area\",\"Hives\",\"Lost\"\n\"Hill\",5,1\n\"Vale\",9,2\n\"Moor\",4,0\n\n\"Figures are rounded.\"\n\"Source:\",\"the club\"\n",
            "Area Hives Lost / 'Hill' 5 1 / 'Vale' 9 2 / 'Moor' 4 0",
        ),
        (
            "area,shop,n\nNorth,a,1\nNorth,b,2\nNorth,Total,3\nSouth,a,4\nSouth,c,6\nSouth,Total,10\nGrand Total,,13\n",
            "area shop n / 'North' 'a' 1 / 'North' 'b' 2 / 'South' 'a' 4 / 'South' 'c' 6",
        ),
        (
            "town;men;women\nAix;10;12\nPau;20;21\nGap;5;6\nFrance;35;39\n",
            "town men women / 'Aix' 10 12 / 'Pau' 20 21 / 'Gap' 5 6",
        ),
        (
            "code;name;men;women\n01;Hill;10;12\n02;Somme;20;21\n03;Moor;5;6\nMainland;;35;39\n91;Cay;1;4\n92;Key;2;3\nIslands;;3;7\nCountry;;38;46\n",
            "code name men women / '01' 'Hill' 10 12 / '02' 'Somme' 20 21 / '03' 'Moor' 5 6 / '91' 'Cay' 1 4 / '92' 'Key' 2 3",
        ),
        (
            "Pond warmth, January\nUnits: degrees\nYear,Value\n2030,1.5\n2031,2\n",
            "Year Value / 2030 1.5 / 2031 2",
        ),
        (
            "2030 2033\n2030 1 2 3\n2031 4 5 6\n2032 7 8 9\n2033 2 1 3\n-99.9\nPond index\n",
            "A B C D / 2030 1 2 3 / 2031 4 5 6 / 2032 7 8 9 / 2033 2 1 3",
        ),
        ("age,n\nAll ages,9\nyoung,4\nold,5\n", "age n / 'young' 4 / 'old' 5"),
        (
            "film,mark\nTotal Eclipse,7\nUp,8\nMean Streak,6\n",
            "film mark / 'Total Eclipse' 7 / 'Up' 8 / 'Mean Streak' 6",
        ),
        (
            "size,n\nmoyenne,1\ngrande,5\nmoyenne,2\n",
            "size n / 'moyenne' 1 / 'grande' 5 / 'moyenne' 2",
        ),
        ("0,0,0\n0,1,0\n1,0,0\n1,1,1\n", "A B C / 0 0 0 / 0 1 0 / 1 0 0 / 1 1 1"),
    ]);
}

#[test]
fn a_column_of_mostly_numbers_is_numbers() {
    let flagged = "unit,geo\\time\t2030 \t2031 \nPC,XA\t12.5 \t13.0 p\nPC,XB\t: \t9.5 be\nPC,XC\t7.1 b\t: c\n";
    let worded = "n,k\n1.5,a\nlost,b\n2,a\n<0.1,b\n3,a\n";
    check(&[
        (flagged, "unit,geo\\time 2030 2031 / 'PC,XA' 12.5 13 / 'PC,XB' _ 9.5 / 'PC,XC' 7.1 _"),
        (
            "Pond: means\nYear,Jan,DJF\n2030,-.18,***\n2031,***,.25\n",
            "Year Jan DJF / 2030 -0.18 _ / 2031 _ 0.25",
        ),
        (worded, "n k / 1.5 'a' / _ 'b' / 2 'a' / _ 'b' / 3 'a'"),
        ("lap,n\n1:01.7,1\n0:59.5,2\n", "lap n / 61.7 1 / 59.5 2"),
    ]);
    assert_eq!(
        notes(flagged.as_bytes()),
        [ReadNote::FlagsDropped { count: 3, line: 4, text: "7.1 b".into() }]
    );
    let (text, others) = ("lost".into(), vec!["<0.1".into()]);
    assert_eq!(
        notes(worded.as_bytes()),
        [ReadNote::TextAmongNumbers { column: 0, count: 2, line: 3, text, others }]
    );
}

#[test]
fn codes_and_categories_in_digits_stay_text() {
    let kind_of = |cells: &str| {
        let rows: String = cells.split(',').map(|cell| format!("{cell};1.5\n")).collect();
        read_bytes(format!("a;b\n{rows}").as_bytes()).unwrap().columns[0].kind()
    };
    for cells in [
        "1,2A,2B,3,4,5",
        "2,4,more,2,4,more,2,4,more",
        "01,02,10,11,12",
        "*,**,***",
        "6e,5e,4e",
        "0 days,0 days,0 days,1-5 days,6+ days",
        "6 b,5 c,4 d",
        "5 kg,300 g,2 kg",
    ] {
        assert_eq!(kind_of(cells), ColumnKind::Text, "{cells}");
    }
}

#[test]
fn leading_zeros_and_units_lose_nothing() {
    let text = "month;mark;area;rooms\n01;06,5;020 m²;1 room\n11;12;35 m²;3 rooms\n";
    check(&[
        (text, "month mark area rooms / '01' 6.5 20 1 / '11' 12 35 3"),
        ("t\n020\n06.5\n", "t / 20 / 6.5"),
    ]);
    let as_numbers =
        || ReadOptions { kinds: vec![Some(ColumnKind::Number)], ..ReadOptions::default() };
    assert_eq!(with(as_numbers(), text), "month mark area rooms / 1 6.5 20 1 / 11 12 35 3");
    assert_eq!(with(as_numbers(), "t,n\n020,1\n7,2\n8,4\n9 m,3\n"), "t n / 20 1 / 7 2 / 8 4 / 9 3");
}

#[test]
fn an_arff_file_names_its_columns() {
    let head = "% Kites, \"made up\n@RELATION 'kite days'\n\n@attribute 'wind speed' REAL % knots\n@ATTRIBUTE\tsky{clear, 'low cloud'}\n@attribute doors {2,4,more}\n\n@DATA\n";
    check(&[
        (
            format!(
                "{head}1.250,'low cloud',2\n% rain\n?, clear ,4 % calm\n3,'it\\'s, wet',?,{{5}}\n"
            ),
            "wind speed sky doors / 1.25 'low cloud' '2' / _ 'clear' '4' / 3 'it's, wet' _",
        ),
        (
            format!("{head}{{0 7, 2 more}}\r\n{{1 \"low cloud\"}}\r\n"),
            "wind speed sky doors / 7 'clear' 'more' / 0 'low cloud' '2'",
        ),
    ]);
    let short = read_bytes(format!("{head}1,clear\n2,clear,4\n").as_bytes());
    assert_eq!(short, Err(ReadError::UnevenLine { line: 9, found: 2, expected: 3 }));
}
