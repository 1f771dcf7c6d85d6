//! Cells that hold a number and something more. Their column decides what they are worth.

use super::number::{self, Spelt};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Annotated<'a> {
    /// Such as `020`, or more digits than an `f64` holds.
    Code(f64),
    /// Such as `13.0 p`, `4.1*` or `7 (e)`.
    Flagged(Spelt),
    /// Such as `20 m²`.
    Measure(Spelt, &'a str),
    /// Such as `1:01.7`, in seconds.
    Time(f64),
}

/// For a text that is not a plain number.
pub fn parse(text: &str) -> Option<Annotated<'_>> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if !unsigned.is_empty() && unsigned.bytes().all(|byte| byte.is_ascii_digit()) {
        let value = text.parse::<f64>().ok().filter(|value| value.is_finite())?;
        return Some(Annotated::Code(value + 0.0));
    }
    (flagged(text).map(Annotated::Flagged))
        .or_else(|| measure(text))
        .or_else(|| seconds(text).map(Annotated::Time))
}

/// The number at the start of a text, what follows it, and whether a space parts them.
fn split(text: &str) -> Option<(&str, &str, bool)> {
    if !text.starts_with(|first: char| first.is_ascii_digit() || "-−+.".contains(first)) {
        return None;
    }
    let (number, rest) =
        text.split_at(text.find(|c: char| c.is_alphabetic() || "([*#°".contains(c))?);
    Some((number.trim_end(), rest, number.ends_with(char::is_whitespace)))
}

/// Statistics offices mark a number as provisional, estimated, revised and so on.
pub fn flagged(text: &str) -> Option<Spelt> {
    let (number, flag, spaced) = split(text)?;
    let is_flag = match flag.as_bytes() {
        [b'(', inside @ .., b')'] => matches!(inside.len(), 1 | 2),
        [b'[', .., b']'] => true,
        signs @ [b'*' | b'#', ..] => signs.iter().all(|sign| b"*#".contains(sign)),
        letters => {
            spaced && letters.len() <= 3 && letters.iter().all(|one| b"bcdefnprsuz".contains(one))
        }
    };
    is_flag.then(|| number::parse(number)).flatten()
}

fn measure(text: &str) -> Option<Annotated<'_>> {
    // Other letters that touch a number make a name, such as 2A or 6e.
    const TOUCHING: [&str; 16] = [
        "mm", "cm", "m", "km", "m²", "m2", "m³", "mg", "g", "kg", "ml", "mL", "ms", "s", "min",
        "km/h",
    ];
    let (number, unit, spaced) = split(text)?;
    let is_unit = unit.chars().all(|c| c.is_alphabetic() || "°/²³.".contains(c));
    if !(TOUCHING.contains(&unit) || (is_unit && (spaced || unit.starts_with('°')))) {
        return None;
    }
    let number = number::parse(number)
        .or_else(|| number.parse::<u32>().ok().map(|padded| Spelt::Plain(padded.into())))?;
    Some(Annotated::Measure(number, unit))
}

/// `h:mm:ss`, or `m:ss.f`. Without decimals, `8:30` could be hours or minutes.
fn seconds(text: &str) -> Option<f64> {
    let (sign, text) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (clock, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let (first, rest) = clock.split_once(':')?;
    let mut whole = u64::from(first.parse::<u32>().ok()?);
    if !(rest.len() == 5 || (rest.len() == 2 && !decimals.is_empty())) {
        return None;
    }
    for part in rest.split(':') {
        whole = whole * 60 + part.parse::<u64>().ok().filter(|&part| part < 60)?;
    }
    let size = format!("{whole}.{decimals}").parse::<f64>().ok().filter(|size| size.is_finite())?;
    Some(sign * size + 0.0)
}
