//! Ready-made pictures, each with its label.

use super::GreyImage;
use crate::data::Bulk;
use std::sync::OnceLock;

/// The 16 black-and-white pictures of 2 x 2, in binary order.
pub fn two_by_two() -> impl Iterator<Item = (GreyImage, u8)> {
    (0..16).map(|bits: u8| {
        let picture = GreyImage::painted([3, 2, 1, 0].map(|bit| (bits >> bit & 1) * 255).into());
        let label = black_count(&picture);
        (picture, label)
    })
}

/// The number of dark pixels as it fits in two bits: four wraps round to none.
pub fn black_count(picture: &GreyImage) -> u8 {
    (picture.values().filter(|&value| value >= 0.5).count() % 4) as u8
}

/// A 0, a 1 and a 7 on 5 x 5.
pub fn three_digits() -> impl Iterator<Item = (GreyImage, u8)> {
    let level = |symbol| match symbol {
        b'#' => Some(255),
        b'a' => Some(200),
        b'b' => Some(240),
        b'c' => Some(180),
        b'd' => Some(190),
        b'.' => Some(0),
        _ => None,
    };
    [
        (".###. #...# #...# #...# .###.", 0),
        ("..#.. .a#.. ..#.. ..b.. .c#d.", 1),
        ("##### ....# ...#. ..#.. .#...", 7),
    ]
    .into_iter()
    .map(move |(rows, digit)| (GreyImage::painted(rows.bytes().filter_map(level).collect()), digit))
}

/// Upright bars on 5 x 5, clear of its sides, each followed by the same bar lying down.
pub fn bars() -> impl Iterator<Item = (GreyImage, u8)> {
    let bar = |line: usize, along: std::ops::Range<usize>, label: u8| {
        let level = |pixel: usize| {
            let place = [pixel % 5, pixel / 5];
            let [across, down] = [label, 1 - label].map(|axis| place[usize::from(axis)]);
            255 * u8::from(across == line && along.contains(&down))
        };
        (GreyImage::painted((0..25).map(level).collect()), label)
    };
    [0..5, 1..4, 0..4, 1..5]
        .into_iter()
        .flat_map(move |along| (2..8).map(move |at| bar(at / 2, along.clone(), at as u8 % 2)))
}

/// The 1,797 digits of E. Alpaydin and C. Kaynak (1998), "Optical Recognition of Handwritten
/// Digits", UCI Machine Learning Repository, CC BY 4.0. data/digits/fetch.py writes the file.
pub fn handwritten_digits() -> &'static [(GreyImage, u8)] {
    static DIGITS: OnceLock<Vec<(GreyImage, u8)>> = OnceLock::new();
    unpacked(&DIGITS, Bulk::Digits, 64, |levels| GreyImage { black: 16, levels: levels.into() })
}

/// The first of `mnist_digits` are people's, and the rest are generated.
pub const MNIST_WRITTEN: usize = 10_000;

/// The test digits of Y. LeCun, C. Cortes and C. J. C. Burges, "The MNIST database of handwritten
/// digits", CC BY-SA 3.0, then European forms. data/mnist/fetch.py writes the file.
pub fn mnist_digits() -> &'static [(GreyImage, u8)] {
    static DIGITS: OnceLock<Vec<(GreyImage, u8)>> = OnceLock::new();
    unpacked(&DIGITS, Bulk::Mnist, 392, |pairs| GreyImage {
        black: 15,
        levels: pairs.iter().flat_map(|pair| [pair >> 4, pair & 15]).collect(),
    })
}

/// Records of `length` bytes and a label. None until they are fetched: the Images board then
/// refuses the set.
fn unpacked(
    kept: &OnceLock<Vec<(GreyImage, u8)>>,
    set: Bulk,
    length: usize,
    picture: fn(&[u8]) -> GreyImage,
) -> &[(GreyImage, u8)] {
    let Ok(packed) = set.bytes() else { return &[] };
    kept.get_or_init(|| {
        let records = miniz_oxide::inflate::decompress_to_vec_zlib(packed).unwrap_or_default();
        let labelled = |record: &[u8]| (picture(&record[..length]), record[length]);
        records.chunks_exact(length + 1).map(labelled).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digits_are_those_of_scikit_learn() {
        let digits = handwritten_digits();
        let count = |digit| digits.iter().filter(|(_, label)| *label == digit).count();
        let counts: Vec<usize> = (0..10).map(count).collect();
        assert_eq!(counts, [178, 182, 177, 183, 181, 182, 181, 179, 174, 180]);
        assert_eq!(digits[0].0.levels[..8], [0, 0, 5, 13, 9, 1, 0, 0]);
        let levels = digits.iter().flat_map(|(picture, _)| &picture.levels);
        assert_eq!(levels.map(|&level| u32::from(level)).sum::<u32>(), 561_718);
    }

    #[test]
    fn mnist_has_its_published_counts() {
        let (written, generated) = mnist_digits().split_at(MNIST_WRITTEN);
        let count = |digit| written.iter().filter(|(_, label)| *label == digit).count();
        let counts: Vec<usize> = (0..10).map(count).collect();
        assert_eq!(counts, [980, 1135, 1032, 1010, 982, 892, 958, 1028, 974, 1009]);
        // The first is a 7, whose eighth row begins 84, 185, 159 of 255.
        assert_eq!(written[0].0.levels[7 * 28 + 5..][..4], [0, 5, 11, 9]);
        assert!(generated.len() == 4_000 && generated.iter().all(|(one, _)| one.is_valid()));
    }

    #[test]
    fn the_small_pictures_count_their_black_pixels() {
        let labels: Vec<u8> = two_by_two().map(|(_, label)| label).collect();
        assert_eq!(labels, [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 0]);
    }
}
