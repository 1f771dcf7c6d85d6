//! Writing millions of numbers takes seconds. A text can be written with gaps for its long lists,
//! and those a little at a time.

use serde::{Serialize, Serializer};
use std::cell::RefCell;
use std::collections::VecDeque;

/// Stands for a list in a text, and ends each list that is written later. JSON never holds it.
pub const GAP: char = '\0';
/// The gap as it is first written. In a string, its quotes would be escaped.
const MARK: &str = r#"{"writtenLater":[]}"#;
/// Numbers that are written at once. Any board's first network fits, so that its last save is not
/// cut short by a page that closes.
const AT_ONCE: usize = 150_000;
/// Numbers in each fragment of the rest.
const FEW: usize = 16_384;
/// A hundredth of a second.
const SLICE_BYTES: usize = 1 << 19;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Mark {
    written_later: [u8; 0],
}

/// The lists that were left out, in order.
#[derive(Default)]
pub struct Lists {
    numbers: usize,
    waiting: VecDeque<Box<dyn Iterator<Item = String>>>,
}

thread_local! {
    static GATHERED: RefCell<Option<Lists>> = const { RefCell::new(None) };
}

impl Lists {
    /// The texts that `write` gives, with gaps.
    pub fn leave_out(
        write: &mut dyn FnMut() -> Vec<Option<String>>,
    ) -> (Vec<Option<String>>, Self) {
        GATHERED.set(Some(Self::default()));
        let mut texts = write();
        texts.iter_mut().flatten().for_each(|text| *text = text.replace(MARK, &GAP.to_string()));
        (texts, GATHERED.take().unwrap_or_default())
    }

    /// Some more of them. It is empty once they are all written.
    pub fn next_slice(&mut self) -> String {
        let mut text = String::new();
        while let Some(list) = self.waiting.front_mut().filter(|_| text.len() < SLICE_BYTES) {
            match list.next() {
                Some(fragment) => text.push_str(&fragment),
                None => {
                    text.push(GAP);
                    self.waiting.pop_front();
                }
            }
        }
        text
    }
}

/// Whether `numbers` are left for later. `join` puts commas between them, and `ends` go around.
fn put_off<T: Copy + 'static>(numbers: &[T], join: fn(&[T]) -> String, ends: [char; 2]) -> bool {
    GATHERED.with_borrow_mut(|lists| {
        let Some(lists) = lists.as_mut().filter(|_| !numbers.is_empty()) else { return false };
        lists.numbers += numbers.len();
        if lists.numbers > AT_ONCE {
            let numbers = numbers.to_vec();
            let fragments = (0..numbers.len()).step_by(FEW).map(move |at| {
                let end = numbers.len().min(at + FEW);
                let mut text = String::from(if at == 0 { ends[0] } else { ',' });
                text.push_str(&join(&numbers[at..end]));
                text.extend((end == numbers.len()).then_some(ends[1]));
                text
            });
            lists.waiting.push_back(Box::new(fragments));
        }
        lists.numbers > AT_ONCE
    })
}

/// An array of numbers, which may be left for later.
struct Array<'a>(&'a [f32]);

impl Serialize for Array<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let join = |numbers: &[f32]| {
            serde_json::to_string(numbers).unwrap_or_default().trim_matches(['[', ']']).to_owned()
        };
        match put_off(self.0, join, ['[', ']']) {
            true => Mark { written_later: [] }.serialize(serializer),
            false => self.0.serialize(serializer),
        }
    }
}

/// For `serialize_with`.
pub fn rows<S: Serializer>(rows: &[Vec<f32>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(rows.iter().map(|row| Array(row)))
}

/// For `serialize_with`.
pub fn tables<S: Serializer>(tables: &[Vec<Vec<f32>>], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Table<'a>(#[serde(serialize_with = "rows")] &'a [Vec<f32>]);
    serializer.collect_seq(tables.iter().map(|table| Table(table)))
}

/// Numbers that a function joins into one string, with nothing in it to escape.
pub struct Joined<'a>(pub &'a [f64], pub fn(&[f64]) -> String);

impl Serialize for Joined<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match put_off(self.0, self.1, ['"', '"']) {
            true => Mark { written_later: [] }.serialize(serializer),
            false => self.1(self.0).serialize(serializer),
        }
    }
}
