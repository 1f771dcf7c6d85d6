//! Reads JSON into our types, and says where a value is wrong.
//!
//! serde_json does the parsing, one level at a time, in a few functions that all types share.
//! Its own `from_str` compiles a parser for each type, which made up a quarter of the module.

use serde::de::value::StrDeserializer;
use serde::de::{self, Deserialize, DeserializeOwned, DeserializeSeed, Error as _, Visitor};
use serde_json::value::RawValue;
use std::fmt::{self, Display};
use std::str::FromStr;

/// Far more than a document has, and few enough for the stack.
const DEEPEST: usize = 32;

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    T::deserialize(Value::root(text)?)
}

/// A path such as `.layers[0].size`, and what is wrong there.
#[derive(Debug)]
pub struct JsonError(Box<[String; 2]>);

type Result<T> = std::result::Result<T, JsonError>;

impl JsonError {
    fn inside(mut self, step: fmt::Arguments) -> Self {
        self.0[0].insert_str(0, &step.to_string());
        self
    }
}

impl Display for JsonError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &*self.0 {
            [path, cause] if path.is_empty() => formatter.write_str(cause),
            [path, cause] => write!(formatter, "{}: {cause}", path.trim_start_matches('.')),
        }
    }
}

impl std::error::Error for JsonError {}

impl de::Error for JsonError {
    fn custom<T: Display>(cause: T) -> Self {
        Self(Box::new([String::new(), cause.to_string()]))
    }
}

/// The text of one well-formed value.
#[derive(Clone, Copy)]
struct Value<'a> {
    text: &'a str,
    depth: usize,
}

impl<'a> Value<'a> {
    fn root(text: &'a str) -> Result<Self> {
        let value: &RawValue = serde_json::from_str(text).map_err(JsonError::custom)?;
        Ok(Self { text: value.get(), depth: 0 })
    }

    fn is_not(self, expected: &str) -> JsonError {
        let start: String = self.text.chars().take(40).collect();
        JsonError::custom(format_args!("expected {expected}, found {start}"))
    }

    fn parts<T: Deserialize<'a>>(self, opening: char, expected: &str) -> Result<T> {
        if self.depth == DEEPEST {
            return Err(JsonError::custom("too deeply nested"));
        }
        let parts = self.text.starts_with(opening).then(|| serde_json::from_str(self.text).ok());
        parts.flatten().ok_or_else(|| self.is_not(expected))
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
        self.parts('"', "a string")
    }

    fn items(self) -> Result<Items<'a>> {
        Ok(Items { values: self.parts('[', "an array")?, read: 0, depth: self.depth + 1 })
    }

    fn fields(self) -> Result<Fields<'a>> {
        let Pairs(pairs) = self.parts('{', "an object")?;
        Ok(Fields { pairs, read: 0, depth: self.depth + 1 })
    }

    /// `"name"` or `{ "name": content }`.
    fn variant(self) -> Result<Variant<'a>> {
        let depth = self.depth + 1;
        if let Ok(name) = self.string() {
            return Ok(Variant { name, content: Self { text: "null", depth } });
        }
        match self.fields().map(|fields| <[_; 1]>::try_from(fields.pairs)) {
            Ok(Ok([(name, raw)])) => Ok(Variant { name, content: Self { text: raw.get(), depth } }),
            _ => Err(self.is_not("a name, or an object with one field")),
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
        let items = self.items()?;
        if items.values.len() != length {
            return Err(JsonError::invalid_length(items.values.len(), &visitor));
        }
        visitor.visit_seq(items)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }
}

struct Items<'a> {
    values: Vec<&'a RawValue>,
    read: usize,
    depth: usize,
}

impl<'a> Items<'a> {
    fn next(&mut self) -> Option<Value<'a>> {
        let text = self.values.get(self.read)?.get();
        self.read += 1;
        Some(Value { text, depth: self.depth })
    }

    fn locate(&self, error: JsonError) -> JsonError {
        error.inside(format_args!("[{}]", self.read - 1))
    }
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = JsonError;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some(value) = self.next() else { return Ok(None) };
        seed.deserialize(value).map(Some).map_err(|error| self.locate(error))
    }
}

/// Unlike a map, this keeps a repeated name, for the reader to refuse.
struct Pairs<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Pairs<'a> {
    fn deserialize<D: de::Deserializer<'a>>(from: D) -> std::result::Result<Self, D::Error> {
        from.deserialize_map(Pairs(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Pairs<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: de::MapAccess<'a>>(
        mut self,
        mut map: M,
    ) -> std::result::Result<Self, M::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}

struct Fields<'a> {
    pairs: Vec<(String, &'a RawValue)>,
    read: usize,
    depth: usize,
}

impl<'a> Fields<'a> {
    fn name(&self) -> Option<&str> {
        Some(&self.pairs.get(self.read)?.0)
    }

    fn next(&mut self) -> Value<'a> {
        self.read += 1;
        Value { text: self.pairs[self.read - 1].1.get(), depth: self.depth }
    }

    fn locate(&self, error: JsonError) -> JsonError {
        error.inside(format_args!(".{}", self.pairs[self.read - 1].0))
    }
}

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = JsonError;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.name().map(|name| seed.deserialize(StrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.next()).map_err(|error| self.locate(error))
    }
}

struct Variant<'a> {
    name: String,
    content: Value<'a>,
}

impl Variant<'_> {
    fn locate(&self, error: JsonError) -> JsonError {
        error.inside(format_args!(".{}", self.name))
    }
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
        if is_bare { Ok(()) } else { Err(self.locate(self.content.is_not("nothing"))) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.content).map_err(|error| self.locate(error))
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value> {
        let read = de::Deserializer::deserialize_tuple(self.content, length, visitor);
        read.map_err(|error| self.locate(error))
    }

    fn struct_variant<V: Visitor<'a>>(self, _: Names, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_map(self.content, visitor).map_err(|error| self.locate(error))
    }
}

#[cfg(test)]
mod tests;
