//! The deserializer that our types see. All of this is compiled again for each of them, so it does
//! as little as it can: it hands on what `parser` finds, and has each value reserve its memory.

use super::fault::{Fault, NOT_A_VARIANT};
use super::parser::{self, Fields, Found, Items, Result, Unread, Wish};
use super::reserve;
use serde::de::value::StrDeserializer;
use serde::de::{
    Deserialize, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, Error, Expected,
    MapAccess, SeqAccess, Unexpected, VariantAccess, Visitor,
};

type Names = &'static [&'static str];

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    let mut read = None;
    parser::parse(text, &mut |value| T::deserialize(Reader(value)).map(|it| read = Some(it)))?;
    Ok(read.expect("a text has a value"))
}

/// Twice its size, since a growing list may be half empty.
#[inline(never)]
fn make_room(size: usize) -> Result<()> {
    reserve(2 * size).map_err(Fault::custom)
}

impl Found<'_> {
    fn instead_of(self, expected: &dyn Expected) -> Fault {
        let found = match self {
            Self::Null => Unexpected::Unit,
            Self::Flag(flag) => Unexpected::Bool(flag),
            Self::Natural(number) => Unexpected::Unsigned(number),
            Self::Negative(number) => Unexpected::Signed(number),
            Self::Number(number) => Unexpected::Float(number),
            Self::Text(text) => Unexpected::Str(text),
            Self::Present(_) => Unexpected::Option,
            Self::List(_) => Unexpected::Seq,
            Self::Object(_) => Unexpected::Map,
        };
        Fault::invalid_type(found, expected)
    }
}

struct Reader<'a>(&'a mut dyn Unread);

impl Reader<'_> {
    fn with<T>(self, wish: Wish, make: impl FnOnce(Found) -> Result<T>) -> Result<T> {
        let (mut make, mut made) = (Some(make), None);
        self.0.read(wish, &mut |found| {
            made = make.take().map(|make| make(found)).transpose()?;
            Ok(())
        })?;
        Ok(made.expect("a value that is read is handed on"))
    }

    fn visit<'de, V: Visitor<'de>>(self, wish: Wish, visitor: V) -> Result<V::Value> {
        self.with(wish, |found| match found {
            Found::Null => visitor.visit_unit(),
            Found::Flag(flag) => visitor.visit_bool(flag),
            Found::Natural(number) => visitor.visit_u64(number),
            Found::Negative(number) => visitor.visit_i64(number),
            Found::Number(number) => visitor.visit_f64(number),
            Found::Text(text) => visitor.visit_str(text),
            Found::List(items) => visitor.visit_seq(items),
            Found::Object(fields) => visitor.visit_map(fields),
            other => Err(other.instead_of(&visitor)),
        })
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    serde::forward_to_deserialize_any! {
        bool u8 u16 u32 u64 i8 i16 i32 i64 f64 char str string bytes byte_buf unit unit_struct
        identifier
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.visit(Wish::Any, visitor)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.visit(Wish::Single, visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.with(Wish::Skipped, |_| visitor.visit_unit())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.with(Wish::Optional, |found| match found {
            Found::Present(value) => visitor.visit_some(Reader(value)),
            _ => visitor.visit_none(),
        })
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.with(Wish::Any, |found| match found {
            Found::List(items) => visitor.visit_seq(items),
            other => Err(other.instead_of(&visitor)),
        })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.with(Wish::Any, |found| match found {
            Found::Object(fields) => visitor.visit_map(fields),
            other => Err(other.instead_of(&visitor)),
        })
    }

    /// serde_json would also take an array, and fill the fields in their order.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: Names,
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: Names, visitor: V) -> Result<V::Value> {
        self.with(Wish::Any, |found| visitor.visit_enum(found))
    }
}

impl<'de> SeqAccess<'de> for &mut (dyn Items + '_) {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let (mut seed, mut item) = (Some(seed), None);
        self.next(&mut |value| {
            item = seed.take().map(|seed| seed.deserialize(Reader(value))).transpose()?;
            make_room(size_of::<S::Value>())
        })?;
        Ok(item)
    }
}

impl<'de> MapAccess<'de> for &mut (dyn Fields + '_) {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        make_room(size_of::<S::Value>())?;
        self.next_name()?.map(|name| seed.deserialize(StrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        make_room(size_of::<S::Value>())?;
        seed.deserialize(Reader(*self))
    }
}

/// What follows a variant's name.
pub(super) enum Content<'a> {
    NothingAfter(&'a str),
    Field(&'a mut dyn Fields),
}

impl<'a> Found<'a> {
    fn into_variant(self) -> Result<(String, Content<'a>)> {
        let variant = match self {
            Self::Text(name) => Some((name.to_owned(), Content::NothingAfter(name))),
            Self::Object(fields) => {
                fields.next_name()?.map(str::to_owned).map(|name| (name, Content::Field(fields)))
            }
            _ => None,
        };
        variant.ok_or_else(|| Fault::custom(NOT_A_VARIANT))
    }
}

impl<'de, 'a> EnumAccess<'de> for Found<'a> {
    type Error = Fault;
    type Variant = Content<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Content<'a>)> {
        let (name, content) = self.into_variant()?;
        Ok((seed.deserialize(StrDeserializer::<Fault>::new(&name))?, content))
    }
}

impl<'a> Content<'a> {
    fn reader(self, size: usize) -> Result<Reader<'a>> {
        let expected = "an object with this name as its field";
        match self {
            Self::Field(fields) => make_room(size).map(|()| Reader(fields)),
            Self::NothingAfter(name) => {
                Err(Fault::invalid_type(Unexpected::UnitVariant, &expected).in_field(name))
            }
        }
    }
}

impl<'de> VariantAccess<'de> for Content<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<()> {
        let Self::Field(fields) = self else { return Ok(()) };
        <()>::deserialize(Reader(fields))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.reader(size_of::<S::Value>())?)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.reader(size_of::<V::Value>())?.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: Names, visitor: V) -> Result<V::Value> {
        self.reader(size_of::<V::Value>())?.deserialize_map(visitor)
    }
}
