//! Texts that look alike.

use std::borrow::Cow;

/// Each combining accent, with the letters that take it and what they become. Full Unicode
/// normalisation would add its tables to every page load.
const ACCENTS: [(char, &str, &str); 6] = [
    ('\u{300}', "aeiouAEIOU", "àèìòùÀÈÌÒÙ"),
    ('\u{301}', "aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ"),
    ('\u{302}', "aeiouAEIOU", "âêîôûÂÊÎÔÛ"),
    ('\u{303}', "anoANO", "ãñõÃÑÕ"),
    ('\u{308}', "aeiouyAEIOUY", "äëïöüÿÄËÏÖÜŸ"),
    ('\u{327}', "cC", "çÇ"),
];

/// Joins accents that macOS stores apart to their letters, so that equal-looking texts are equal.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(ACCENTS.map(|(accent, ..)| accent)) {
        return text.into();
    }
    let mut text = text.to_owned();
    for (accent, plain, accented) in ACCENTS {
        for (letter, joined) in plain.chars().zip(accented.chars()) {
            text = text.replace(&format!("{letter}{accent}"), joined.encode_utf8(&mut [0; 4]));
        }
    }
    text.into()
}

/// A text without case, accents or a final full stop.
pub fn folded(text: &str) -> String {
    const FULL_WIDTH_SHIFT: u32 = 'Ａ' as u32 - 'A' as u32;
    let plain = |letter: char| match letter {
        '\0'..='\x7f' => Some(letter),
        '！'..='～' => char::from_u32(letter as u32 - FULL_WIDTH_SHIFT),
        _ => ACCENTS.iter().find_map(|(_, plain, accented)| {
            plain.chars().nth(accented.chars().position(|other| other == letter)?)
        }),
    };
    let letters = text.trim_end_matches('.').chars();
    letters.map(|letter| plain(letter).unwrap_or(letter).to_ascii_lowercase()).collect()
}
