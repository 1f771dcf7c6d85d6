//! Reads JSON into our types, and says where a value is wrong.
//!
//! serde_json does the parsing, one level at a time, in a few functions that all types share.
//! Its own `from_str` compiles a parser for each type, which made up a quarter of the module.

use crate::memory::Allowance;
use serde::de::value::StrDeserializer;
use serde::de::{self, Deserialize, DeserializeOwned, DeserializeSeed, Error as _, Visitor};
use serde_json::value::RawValue;
use std::fmt::{self, Display};
use std::str::FromStr;

/// Far more than a document has, and few enough for the stack.
const DEEPEST: usize = 32;

/// Reading may take this much memory and `GROWTH` times the text, up to `MOST_MEMORY`. Generated
/// points make saved work larger than its text, and Rewind saves up to 48 MB of them.
const LEAST_MEMORY: usize = 64 << 20;
/// A gap in a table is one byte of text, and eight of a list that may be half empty.
const GROWTH: usize = 16;
const MOST_MEMORY: usize = 768 << 20;

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    let value: &RawValue = serde_json::from_str(text).map_err(JsonError::custom)?;
    let bytes = text.len().saturating_mul(GROWTH).saturating_add(LEAST_MEMORY).min(MOST_MEMORY);
    T::deserialize(Value { text: value.get(), depth: 0, allowance: Allowance::of(bytes) })
}

#[derive(Debug)]
pub struct JsonError(Box<Fault>);

#[derive(Debug)]
enum Fault {
    /// A path such as `.layers[0].size`, and what is wrong there.
    Wrong {
        path: String,
        cause: String,
    },
    TooHeavy {
        megabytes: usize,
    },
}

type Result<T> = std::result::Result<T, JsonError>;

impl JsonError {
    /// The memory that reading was allowed, if that was too little.
    pub fn megabytes_spent(&self) -> Option<usize> {
        if let Fault::TooHeavy { megabytes } = *self.0 { Some(megabytes) } else { None }
    }

    fn at_field(self, name: &str) -> Self {
        self.inside(format_args!(".{name}"))
    }

    fn at_item(self, index: usize) -> Self {
        self.inside(format_args!("[{index}]"))
    }

    fn inside(mut self, step: fmt::Arguments) -> Self {
        if let Fault::Wrong { path, .. } = &mut *self.0 {
            path.insert_str(0, &step.to_string());
        }
        self
    }
}

impl Display for JsonError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &*self.0 {
            Fault::Wrong { path, cause } if path.is_empty() => formatter.write_str(cause),
            Fault::Wrong { path, cause } => {
                write!(formatter, "{}: {cause}", path.trim_start_matches('.'))
            }
            Fault::TooHeavy { megabytes } => write!(formatter, "it takes over {megabytes} MB"),
        }
    }
}

impl std::error::Error for JsonError {}

impl de::Error for JsonError {
    fn custom<T: Display>(cause: T) -> Self {
        Self(Box::new(Fault::Wrong { path: String::new(), cause: cause.to_string() }))
    }
}

/// The text of one well-formed value.
#[derive(Clone, Copy)]
struct Value<'a> {
    text: &'a str,
    depth: usize,
    allowance: Allowance,
}

impl<'a> Value<'a> {
    fn is_not(self, expected: &str) -> JsonError {
        let start: String = self.text.chars().take(40).collect();
        JsonError::custom(format_args!("expected {expected}, found {start}"))
    }

    fn parts(self, opening: char, expected: &str) -> Result<Parts<'a>> {
        if self.depth == DEEPEST {
            return Err(JsonError::custom("too deeply nested"));
        }
        let text = self.text.strip_prefix(opening).ok_or_else(|| self.is_not(expected))?;
        Ok(Parts {
            rest: Self { text, depth: self.depth + 1, ..self },
            read: 0,
            name: String::new(),
        })
    }

    fn scalar<T: FromStr>(self, expected: &str, fits: fn(&T) -> bool) -> Result<T> {
        self.text.parse().ok().filter(fits).ok_or_else(|| self.is_not(expected))
    }

    fn boolean(self) -> Result<bool> {
        self.scalar("true or false", |_| true)
    }

    fn unsigned(self) -> Result<u64> {
        self.scalar("a whole number, 0 or more", |_| true)
    }

    fn signed(self) -> Result<i64> {
        // To serde_json, -0 is a float.
        let fits = if self.text == "-0" { |_: &i64| false } else { |_: &i64| true };
        self.scalar("a whole number", fits)
    }

    fn single(self) -> Result<f32> {
        self.scalar("a finite 32-bit number", |number: &f32| number.is_finite())
    }

    fn double(self) -> Result<f64> {
        self.scalar("a finite number", |number: &f64| number.is_finite())
    }

    fn string(self) -> Result<String> {
        serde_json::from_str(self.text).map_err(|_| self.is_not("a string"))
    }

    fn items(self) -> Result<Parts<'a>> {
        self.parts('[', "an array")
    }

    fn fields(self) -> Result<Parts<'a>> {
        self.parts('{', "an object")
    }

    /// `"name"` or `{ "name": content }`.
    fn variant(self) -> Result<Variant<'a>> {
        if self.text.starts_with('"') {
            return Ok(Variant { name: self.string()?, content: Self { text: "null", ..self } });
        }
        let expected = "a name, or an object with one field";
        let mut parts = self.parts('{', expected)?;
        match (parts.next()?, parts.next()?, parts.next()?) {
            (Some(name), Some(content), None) => Ok(Variant { name: name.string()?, content }),
            _ => Err(self.is_not(expected)),
        }
    }
}

/// Methods of `Deserializer` that parse with `$read` and hand the result to `$visit`.
macro_rules! read_with {
    ($($read:ident => $visit:ident: $($method:ident$(($($unused:ty),*))?)*;)*) => {$($(
        fn $method<V: Visitor<'a>>(self, $($(_: $unused,)*)? visitor: V) -> Result<V::Value> {
            visitor.$visit(self.$read()?)
        }
    )*)*};
}

type Names = &'static [&'static str];

impl<'a> de::Deserializer<'a> for Value<'a> {
    type Error = JsonError;

    read_with! {
        boolean => visit_bool: deserialize_bool;
        unsigned => visit_u64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64;
        signed => visit_i64: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64;
        single => visit_f32: deserialize_f32;
        double => visit_f64: deserialize_f64;
        string => visit_string: deserialize_char deserialize_str deserialize_string;
        items => visit_seq: deserialize_seq;
        fields => visit_map: deserialize_map deserialize_struct(&'static str, Names);
        variant => visit_enum: deserialize_enum(&'static str, Names);
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> bytes byte_buf unit unit_struct tuple_struct identifier
    }

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self.text.as_bytes()[0] {
            b'n' => visitor.visit_unit(),
            b't' | b'f' => self.deserialize_bool(visitor),
            b'"' => self.deserialize_string(visitor),
            b'[' => self.deserialize_seq(visitor),
            b'{' => self.deserialize_map(visitor),
            _ if self.unsigned().is_ok() => self.deserialize_u64(visitor),
            _ => self.deserialize_f64(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        if self.text == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value> {
        let found = self.items()?.count()?;
        if found != length {
            return Err(JsonError::invalid_length(found, &visitor));
        }
        self.deserialize_seq(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }
}

/// The items of an array, or the names and values of an object in turn. They are found as they are
/// asked for, so a huge list is refused at its first wrong item.
struct Parts<'a> {
    rest: Value<'a>,
    read: usize,
    /// Of the field being read.
    name: String,
}

impl<'a> Parts<'a> {
    fn next(&mut self) -> Result<Option<Value<'a>>> {
        let Value { text, allowance, .. } = self.rest;
        if allowance.is_spent() {
            return Err(JsonError(Box::new(Fault::TooHeavy { megabytes: allowance.bytes >> 20 })));
        }
        let text = text.trim_ascii_start();
        let text = text.strip_prefix([',', ':']).unwrap_or(text).trim_ascii_start();
        if text.starts_with([']', '}']) {
            return Ok(None);
        }
        let part = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text));
        let part = part.map_err(JsonError::custom)?.get();
        self.rest.text = &text[part.len()..];
        self.read += 1;
        Ok(Some(Value { text: part, ..self.rest }))
    }

    fn count(mut self) -> Result<usize> {
        while self.next()?.is_some() {}
        Ok(self.read)
    }

    fn next_name(&mut self) -> Result<Option<&str>> {
        let Some(name) = self.next()? else { return Ok(None) };
        self.name = name.string()?;
        Ok(Some(&self.name))
    }
}

impl<'a> de::SeqAccess<'a> for Parts<'a> {
    type Error = JsonError;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some(value) = self.next()? else { return Ok(None) };
        seed.deserialize(value).map(Some).map_err(|error| error.at_item(self.read - 1))
    }
}

impl<'a> de::MapAccess<'a> for Parts<'a> {
    type Error = JsonError;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next_name()?.map(|name| seed.deserialize(StrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value> {
        let value = self.next()?.expect("in well-formed text, a value follows each name");
        seed.deserialize(value).map_err(|error| error.at_field(&self.name))
    }
}

struct Variant<'a> {
    name: String,
    content: Value<'a>,
}

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = JsonError;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Self)> {
        Ok((seed.deserialize(StrDeserializer::new(&self.name))?, self))
    }
}

impl<'a> de::VariantAccess<'a> for Variant<'a> {
    type Error = JsonError;

    fn unit_variant(self) -> Result<()> {
        let is_bare = self.content.text == "null";
        if is_bare { Ok(()) } else { Err(self.content.is_not("nothing").at_field(&self.name)) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.content).map_err(|error| error.at_field(&self.name))
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value> {
        let read = de::Deserializer::deserialize_tuple(self.content, length, visitor);
        read.map_err(|error| error.at_field(&self.name))
    }

    fn struct_variant<V: Visitor<'a>>(self, _: Names, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_map(self.content, visitor)
            .map_err(|error| error.at_field(&self.name))
    }
}

#[cfg(test)]
mod tests;
