//! A document as the text of a link: zlib, whose checksum shows damage, then URL-safe base64.

use super::ExportError;
use crate::math::sort_by;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::DataFormat;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, TDEFLStatus, compress};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// Well inside what browsers take in their address bar.
pub const MOST_LINK_CHARACTERS: usize = 60_000;
/// A short link can inflate a thousandfold.
pub const MOST_LINKED_BYTES: usize = 4 << 20;
/// Messengers drop a link's final `-` or `_` as punctuation, so links end with a letter.
const END: char = 'z';
const FRAGMENT: &str = "#work=";

pub fn pack_link(document: &str) -> Result<String, ExportError> {
    if document.len() > MOST_LINKED_BYTES {
        return Err(ExportError::LinkTooLarge);
    }
    let mut compressor = CompressorOxide::default();
    compressor.set_format_and_level(DataFormat::Zlib, 9);
    // It stops once this is full, so that large work is refused quickly.
    let mut packed = vec![0; (MOST_LINK_CHARACTERS - END.len_utf8()) * 3 / 4];
    match compress(&mut compressor, document.as_bytes(), &mut packed, TDEFLFlush::Finish) {
        (TDEFLStatus::Done, _, size) => {
            Ok(format!("{}{END}", URL_SAFE_NO_PAD.encode(&packed[..size])))
        }
        _ => Err(ExportError::LinkTooLarge),
    }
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

/// Each different link in a text or a web page, whole or not, as `unpack_link` takes it.
pub fn links_in(text: &str) -> Vec<String> {
    // Mail filters wrap a link in one of their own, which escapes these two signs.
    let text = text.replace("%23work%3D", FRAGMENT).replace("%23work=", FRAGMENT);
    let mut links: Vec<String> = text.split(FRAGMENT).skip(1).map(link_starting).collect();
    // A platform may shorten the words of a link, and keep it whole behind them.
    sort_by(&mut links, |a, b| b.cmp(a));
    links.dedup_by(|shorter, kept| kept.starts_with(&**shorter) && unpack_link(kept).is_ok());
    links
}

/// Mail wraps long lines, and only the checksum tells the rest of a link from the words after it.
fn link_starting(text: &str) -> String {
    const SHORTEST_WRAPPED_LINE: usize = 40;
    let is_foreign = |sign: char| !sign.is_ascii_alphanumeric() && sign != '-' && sign != '_';
    let mut link = String::new();
    for (at, line) in text.split_whitespace().filter(|&word| word != ">").enumerate() {
        let piece = line.split(is_foreign).next().unwrap_or_default();
        link.push_str(piece);
        let is_last = piece.len() < line.len() || at > 0 && piece.len() < SHORTEST_WRAPPED_LINE;
        if is_last || unpack_link(&link) != Err(ExportError::LinkDamaged) {
            break;
        }
    }
    link
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Purpose, Random};
    use miniz_oxide::deflate::compress_to_vec_zlib;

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
    fn links_are_found_in_mail_and_in_web_pages() {
        let documents = [0, 1, 2, 3].map(|pupil| format!("{pupil}{DOCUMENT}"));
        let [plain, wrapped, marked_up, filtered] =
            documents.each_ref().map(|document| pack_link(document).unwrap());
        let text = format!(
            "https://example.org/#work={plain}\nAlice\n> https://example.org/#work={}\r\n> {}\r\n> {}\n\
             Bob <a href=\"a.html#work={marked_up}\">a.html#work={}...</a> \
             ?url=a.html%23work%3D{filtered}&data=1 and a cut one: #work=eNoAAA.",
            &wrapped[..9],
            &wrapped[9..60],
            &wrapped[60..],
            &marked_up[..30],
        );
        let links = links_in(&text);
        let mut found: Vec<_> = links.iter().flat_map(|link| unpack_link(link)).collect();
        found.sort();
        assert_eq!((found, links.len()), (documents.to_vec(), 5));
    }

    #[test]
    fn a_short_link_that_inflates_hugely_is_refused() {
        let packed = compress_to_vec_zlib(&vec![b' '; MOST_LINKED_BYTES + 1], 6);
        let link = format!("{}{END}", URL_SAFE_NO_PAD.encode(packed));
        assert!(link.len() < 10_000);
        assert_eq!(unpack_link(&link), Err(ExportError::LinkTooLarge));
    }

    #[test]
    fn work_gets_a_link_for_as_long_as_it_compresses_enough() {
        let mut random = Random::new(1, Purpose::Examples, 0);
        let noise: String = (0..20_000).map(|_| random.bits().to_string()).collect();
        let ends: Vec<usize> = (0..noise.len()).collect();
        let too_long = ends.partition_point(|&end| pack_link(&noise[..end]).is_ok());
        assert_eq!(pack_link(&noise[..too_long]), Err(ExportError::LinkTooLarge));
        let longest = pack_link(&noise[..too_long - 1]).unwrap();
        assert!((MOST_LINK_CHARACTERS - 8..=MOST_LINK_CHARACTERS).contains(&longest.len()));
        assert_eq!(unpack_link(&longest).unwrap(), noise[..too_long - 1]);
    }
}
