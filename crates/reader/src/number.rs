//! Numbers as people and spreadsheets write them.

use super::DecimalMark;
use ardoise_engine::table::folded;

/// A number, and what its spelling says of the decimal mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelt {
    Plain(f64),
    With(DecimalMark, f64),
    /// Such as 1,234: `decimal` if `mark` is the decimal mark, else `whole`.
    Either {
        mark: DecimalMark,
        decimal: f64,
        whole: f64,
    },
}

pub fn is_missing(text: &str) -> bool {
    const SPREADSHEET_ERRORS: [&str; 10] = [
        "#N/A", "#DIV/0!", "#VALUE!", "#VALEUR!", "#REF!", "#NUM!", "#NOMBRE!", "#NAME?", "#NOM?",
        "#NULL!",
    ];
    // Exact cases: "Na" is sodium and "Nan" is a name.
    matches!(text, "" | "?" | ":" | "NA" | "N/A" | "n/a" | "NaN" | "nan" | "NULL" | "null" | "<NA>")
        || (text.starts_with('#') && SPREADSHEET_ERRORS.contains(&text))
}

/// Among numbers, more texts mean "missing" than among words.
pub fn is_no_number(text: &str) -> bool {
    const MARKS: [&str; 15] = [
        "na", "n.a.", "nd", "n.d.", "n/d", "nc", "n.c.", "ns", "n.s.", "none", "[x]", "[c]", "[z]",
        "[u]", "[w]",
    ];
    let is_filler = |sign| matches!(sign, '-' | '–' | '—' | '.' | '…' | '*' | '/' | '_');
    is_missing(text)
        || text.chars().all(is_filler)
        || MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(text))
        // A colon, then a flag that says why.
        || (text.starts_with(": ") && text.len() <= 5)
}

pub fn parse(text: &str) -> Option<Spelt> {
    short_decimal(text.as_bytes()).or_else(|| long_decimal(text)).or_else(|| any_spelling(text))
}

/// Nearly every cell is a few digits with at most one mark. Up to 15 digits and their power of ten
/// are exact in `f64`, so one division rounds correctly.
fn short_decimal(text: &[u8]) -> Option<Spelt> {
    let (sign, text) = text.strip_prefix(b"-").map_or((1.0, text), |rest| (-1.0, rest));
    if text.len() > 15 || !text.first()?.is_ascii_digit() {
        return None;
    }
    let (mut digits, mut mark_at) = (0_u64, None);
    for (at, &byte) in text.iter().enumerate() {
        match byte {
            b'0'..=b'9' => digits = digits * 10 + u64::from(byte - b'0'),
            b'.' | b',' if mark_at.is_none() => mark_at = Some(at),
            _ => return None,
        }
    }
    if text[0] == b'0' && mark_at.is_none() && text.len() > 1 {
        return None;
    }
    // Adding zero turns -0 into 0, so that they are one category.
    let whole = sign * digits as f64 + 0.0;
    let Some(at) = mark_at else { return Some(Spelt::Plain(whole)) };
    let decimals = text.len() - at - 1;
    let mark = if text[at] == b'.' { DecimalMark::Point } else { DecimalMark::Comma };
    let decimal = whole / 10_u64.pow(decimals as u32) as f64;
    match decimals {
        0 if mark == DecimalMark::Comma => None,
        3 if at <= 3 && text[0] != b'0' => Some(Spelt::Either { mark, decimal, whole }),
        _ => Some(Spelt::With(mark, decimal)),
    }
}

/// Programs write every digit, or an exponent. Those are read without allocating, too.
fn long_decimal(text: &str) -> Option<Spelt> {
    let (whole, rest) = text.split_once(['.', ','])?;
    let digits = whole.strip_prefix('-').unwrap_or(whole);
    let is_plain = digits == "0" || digits.starts_with(|first| matches!(first, '1'..='9'));
    if !is_plain || rest.len() <= 3 || !rest.as_bytes()[0].is_ascii_digit() {
        return None;
    }
    let mut buffer = [0; 40];
    let pointed = buffer.get_mut(..text.len())?;
    pointed.copy_from_slice(text.as_bytes());
    let has_comma = std::mem::replace(&mut pointed[whole.len()], b'.') == b',';
    let value: f64 = str::from_utf8(pointed).ok()?.parse().ok()?;
    let mark = if has_comma { DecimalMark::Comma } else { DecimalMark::Point };
    value.is_finite().then_some(Spelt::With(mark, value + 0.0))
}

fn any_spelling(text: &str) -> Option<Spelt> {
    const CURRENCIES: [char; 3] = ['€', '$', '£'];
    if text.starts_with(|first| matches!(first, '０'..='９')) {
        return any_spelling(&folded(text));
    }
    let (text, percent) = text.strip_suffix('%').map_or((text, false), |rest| (rest, true));
    let text = text.trim_matches(CURRENCIES).trim();
    let (negative, text) = match text.strip_prefix(['-', '−', '–']) {
        Some(rest) => (true, rest.trim_start_matches(CURRENCIES)),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    };
    if !text.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == ',') {
        return None;
    }
    let (digits, exponent) = match text.split_once(['e', 'E']) {
        Some((digits, exponent)) => (digits, Some(exponent.parse::<i16>().ok()?)),
        None => (text, None),
    };
    let power = i32::from(exponent.unwrap_or(0)) - if percent { 2 } else { 0 };
    let value = |mark, group| {
        let size: f64 = format!("{}e{power}", ungrouped(digits, mark, group)?).parse().ok()?;
        size.is_finite().then_some(if negative { 0.0 - size } else { size })
    };
    Some(match (value('.', ','), value(',', '.')) {
        (None, None) => return None,
        (Some(point), None) => Spelt::With(DecimalMark::Point, point),
        (None, Some(comma)) => Spelt::With(DecimalMark::Comma, comma),
        (Some(point), Some(comma)) => {
            let (mark, decimal, whole) = match digits.contains('.') {
                true => (DecimalMark::Point, point, comma),
                false => (DecimalMark::Comma, comma, point),
            };
            match exponent {
                _ if point == comma => Spelt::Plain(point),
                Some(_) => Spelt::With(mark, decimal),
                None => Spelt::Either { mark, decimal, whole },
            }
        }
    })
}

/// `digits` with a decimal point and no thousands marks, if it is well formed.
fn ungrouped(digits: &str, mark: char, group: char) -> Option<String> {
    let (whole, decimals) = digits.split_once(mark).unwrap_or((digits, ""));
    let is_group =
        |c: char| c == group || matches!(c, ' ' | '\u{a0}' | '\u{202f}' | '\u{2009}' | '\'' | '’');
    let mut groups = whole.split(is_group);
    let first = groups.next()?;
    let mut plain = first.to_owned();
    for three in groups {
        if three.len() != 3 || !(1..=3).contains(&first.len()) {
            return None;
        }
        plain.push_str(three);
    }
    // Zeros before a whole number mark a code, such as a postcode, which a number would damage.
    // So do more digits than an `f64` holds.
    let code = (plain.len() > 1 && plain.starts_with('0') && !digits.contains(mark))
        || (decimals.is_empty() && plain.trim_end_matches('0').len() > 15);
    let all_digits = plain.bytes().chain(decimals.bytes()).all(|byte| byte.is_ascii_digit());
    (all_digits && !code && !digits.ends_with(',')).then(|| format!("{plain}.{decimals}"))
}

#[cfg(test)]
mod tests {
    use super::DecimalMark::{Comma, Point};
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn spellings() {
        for (text, expected) in [
            ("−12", Spelt::Plain(-12.0)),
            ("1 234 567", Spelt::Plain(1_234_567.0)),
            ("1\u{202f}234,5 €", Spelt::With(Comma, 1234.5)),
            ("-$1,234.50", Spelt::With(Point, -1234.5)),
            ("1.234.567", Spelt::With(Comma, 1_234_567.0)),
            ("0,125", Spelt::With(Comma, 0.125)),
            ("06,5", Spelt::With(Comma, 6.5)),
            (".5", Spelt::With(Point, 0.5)),
            ("1,234E+03", Spelt::With(Comma, 1234.0)),
            ("12,5 %", Spelt::With(Comma, 0.125)),
            ("1,234", Spelt::Either { mark: Comma, decimal: 1.234, whole: 1234.0 }),
        ] {
            assert_eq!(parse(text), Some(expected), "{text}");
        }
        for text in ["2A", "007", "1,2,3", "12 34", "inf", "1e999", "01/02/2024", ".", "5,", "€"]
        {
            assert_eq!(parse(text), None, "{text}");
        }
    }

    proptest! {
        #[test]
        fn long_numbers_agree_with_the_general_case(text in "-?[0-9]{1,4}[.,][0-9]{1,20}(e-?[0-9]{1,3})?") {
            prop_assert_eq!(parse(&text).map(both_readings), any_spelling(&text).map(both_readings));
        }

        #[test]
        fn the_short_cut_agrees_with_the_standard_parser(text in "-?[0-9]{1,7}([.,][0-9]{0,7})?") {
            prop_assert_eq!(short_decimal(text.as_bytes()).is_some(), any_spelling(&text).is_some());
            prop_assert_eq!(parse(&text).map(both_readings), any_spelling(&text).map(both_readings));
        }
    }

    fn both_readings(spelt: Spelt) -> (f64, f64) {
        match spelt {
            Spelt::Plain(value) | Spelt::With(_, value) => (value, value),
            Spelt::Either { decimal, whole, .. } => (decimal, whole),
        }
    }
}
