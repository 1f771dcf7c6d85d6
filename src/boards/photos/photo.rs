//! All that is kept of a picture: a small square of coloured pixels.

use crate::data::Shape;
use crate::data::pixels::append_levels;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// Red, green and blue for each of 32 x 32 pixels, row after row. It is written in base 64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(try_from = "String", into = "String")]
#[tsify(type = "string")]
pub struct Photo(pub(super) Rc<[u8]>);

impl Photo {
    pub const SIDE: usize = 32;
    pub const SHAPE: Shape = Shape { height: Self::SIDE, width: Self::SIDE, channels: 3 };

    /// What the models read, from 0 for none of a colour to 1.
    pub fn values(&self) -> Vec<f64> {
        let mut values = Vec::new();
        self.append_to(&mut values);
        values
    }

    pub fn append_to(&self, values: &mut Vec<f64>) {
        append_levels(&self.0, u8::MAX, values);
    }
}

impl TryFrom<String> for Photo {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let count = Self::SHAPE.count();
        let levels = Some(text).filter(|text| text.len() == count / 3 * 4);
        let levels = levels.and_then(|text| STANDARD.decode(text).ok());
        let whole = levels.filter(|levels| levels.len() == count);
        Ok(Self(whole.ok_or("a photo is 32 x 32 x 3 bytes, in base 64")?.into()))
    }
}

impl From<Photo> for String {
    fn from(photo: Photo) -> Self {
        STANDARD.encode(photo.0)
    }
}
