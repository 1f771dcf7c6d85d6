//! A document as the text of a link: zlib, whose checksum shows damage, then URL-safe base64.

use super::ExportError;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// Well inside what browsers take in their address bar.
pub const MOST_LINK_CHARACTERS: usize = 60_000;
/// A short link can inflate a thousandfold.
pub const MOST_LINKED_BYTES: usize = 4 << 20;
/// Messengers drop a link's final `-` or `_` as punctuation, so links end with a letter.
const END: char = 'z';

pub fn pack_link(document: &str) -> Result<String, ExportError> {
    if document.len() > MOST_LINKED_BYTES {
        return Err(ExportError::LinkTooLarge);
    }
    let mut link = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(document.as_bytes(), 9));
    link.push(END);
    if link.len() > MOST_LINK_CHARACTERS { Err(ExportError::LinkTooLarge) } else { Ok(link) }
}

/// The document's text, which is still to be checked like any other.
pub fn unpack_link(link: &str) -> Result<String, ExportError> {
    if link.len() > MOST_LINK_CHARACTERS {
        return Err(ExportError::LinkTooLarge);
    }
    let text = link.strip_suffix(END).ok_or(ExportError::LinkDamaged)?;
    let packed = URL_SAFE_NO_PAD.decode(text).map_err(|_| ExportError::LinkDamaged)?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&packed, MOST_LINKED_BYTES).map_err(
            |error| match error.status {
                TINFLStatus::HasMoreOutput => ExportError::LinkTooLarge,
                _ => ExportError::LinkDamaged,
            },
        )?;
    String::from_utf8(bytes).map_err(|_| ExportError::LinkDamaged)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Purpose, Random};

    const DOCUMENT: &str = r#"{"classes":["<b>","été"],"weights":[0.25,-1.5,0.25,-1.5,3e-7]}"#;

    #[test]
    fn a_link_gives_back_its_document() {
        assert_eq!(unpack_link(&pack_link(DOCUMENT).unwrap()).unwrap(), DOCUMENT);
    }

    #[test]
    fn a_cut_or_altered_link_never_gives_another_document() {
        let link = pack_link(DOCUMENT).unwrap();
        for at in 0..link.len() {
            assert_eq!(unpack_link(&link[..at]), Err(ExportError::LinkDamaged));
            assert_eq!(unpack_link(&format!("{}{END}", &link[..at])).is_ok(), at == link.len() - 1);
            for letter in ["A", "q", "7", "é"] {
                let altered = [&link[..at], letter, &link[at + 1..]].concat();
                assert!(unpack_link(&altered).ok().is_none_or(|text| text == DOCUMENT));
            }
        }
    }

    #[test]
    fn a_short_link_that_inflates_hugely_is_refused() {
        let packed = compress_to_vec_zlib(&vec![b' '; MOST_LINKED_BYTES + 1], 6);
        let link = format!("{}{END}", URL_SAFE_NO_PAD.encode(packed));
        assert!(link.len() < 10_000);
        assert_eq!(unpack_link(&link), Err(ExportError::LinkTooLarge));
    }

    #[test]
    fn work_that_does_not_compress_enough_gets_no_link() {
        let mut random = Random::new(1, Purpose::Examples, 0);
        let noise: String = (0..20_000).map(|_| random.bits().to_string()).collect();
        assert_eq!(pack_link(&noise), Err(ExportError::LinkTooLarge));
    }
}
