//! Unicode's normal forms, by JavaScript: tables of our own would add 50 KB to every first load.
//! Native builds only run tests, and leave the text as it is.

/// Each accent is joined to its letter.
pub fn joined(text: &str) -> String {
    normalised(text, "NFC")
}

/// Each accent follows its letter.
pub fn parted(text: &str) -> String {
    normalised(text, "NFD")
}

fn normalised(text: &str, form: &str) -> String {
    if cfg!(target_arch = "wasm32") && !text.is_ascii() {
        js_sys::JsString::from(text).normalize(form).into()
    } else {
        text.to_owned()
    }
}
