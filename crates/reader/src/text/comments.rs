//! Lines that are no part of the table, whatever its separator.

use crate::{CellSeparator, LineRole};

/// Only `#` also starts comments further down: there, `% of pupils` is a label.
const MARKS: [&str; 4] = ["#", "%", "//", "```"];

/// Where the comments at the top end. If every line has a mark, it is part of the data.
pub fn end_of_preamble(text: &str) -> usize {
    let mut at = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        let start = line.trim_start();
        let is_comment = MARKS.iter().any(|mark| start.starts_with(mark));
        if !start.is_empty() && !is_comment {
            return at;
        }
        at += line.len();
    }
    0
}

/// The first line of `text`, if it is a comment or a rule.
pub fn aside(text: &str, in_preamble: bool) -> Option<(LineRole, &str)> {
    let line = || text.split(['\n', '\r']).next().unwrap_or(text);
    let start = text.trim_start_matches([' ', '\t']);
    let is_comment = matches!(
        start.as_bytes(),
        [b'#'] | [b'#', b' ' | b'#' | b'\n' | b'\r', ..] | [b'`', b'`', b'`', ..]
    );
    if is_comment || (in_preamble && !line().trim().is_empty()) {
        return Some((LineRole::Comment, line()));
    }
    let drawn = text.bytes().take_while(|byte| b"-=_+|: \t".contains(byte)).count();
    let is_rule = matches!(text.as_bytes().get(drawn), None | Some(b'\n' | b'\r'))
        && ["---", "===", "___"].iter().any(|stroke| text[..drawn].contains(stroke));
    is_rule.then(|| (LineRole::Rule, &text[..drawn]))
}

/// A sentence, as opposed to names that were laid out like the cells below them.
pub fn is_prose(comment: &str, separator: CellSeparator) -> bool {
    let after_mark = comment.trim().trim_start_matches(['#', '%', '/']);
    let words = after_mark.trim_start();
    if separator.is_spaces() {
        return !words.contains("  ") && !words.contains('\t');
    }
    let pauses = words.matches(", ").count() + words.matches("; ").count();
    words.contains(": ") || (pauses > 0 && words.matches(' ').count() > pauses)
}
