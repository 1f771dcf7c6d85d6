//! serde_json behind trait objects. Left to itself, it is compiled again for each of our types,
//! which took a tenth of the module.

use super::fault::Fault;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;
use std::marker::PhantomData;

pub(super) type Result<T> = std::result::Result<T, Fault>;

/// What the text alone does not say about how to read a value.
#[derive(Clone, Copy)]
pub(super) enum Wish {
    Any,
    /// Rounded to 64 bits first, a few numbers would come out one bit away.
    Single,
    Optional,
    Skipped,
}

pub(super) enum Found<'a> {
    Null,
    Flag(bool),
    Natural(u64),
    Negative(i64),
    Number(f64),
    Text(&'a str),
    /// An optional value that is not null.
    Present(&'a mut dyn Unread),
    List(&'a mut dyn Items),
    Object(&'a mut dyn Fields),
}

/// serde only lends a list or an object for the length of a call, so values go to a function.
pub(super) type TakeFound<'a> = &'a mut dyn FnMut(Found) -> Result<()>;
pub(super) type TakeUnread<'a> = &'a mut dyn FnMut(&mut dyn Unread) -> Result<()>;

pub(super) trait Unread {
    fn read(&mut self, wish: Wish, take: TakeFound) -> Result<()>;
}

pub(super) trait Items {
    /// Past the last item, `take` is not called.
    fn next(&mut self, take: TakeUnread) -> Result<()>;
}

/// `read` gives the value of the last name.
pub(super) trait Fields: Unread {
    fn next_name(&mut self) -> Result<Option<&str>>;
}

pub(super) fn parse(text: &str, take: TakeUnread) -> Result<()> {
    let mut parser = serde_json::Deserializer::from_str(text);
    take(&mut Value(Some(&mut parser), PhantomData))?;
    parser.end().map_err(|error| Fault::of_parser(&error))
}

/// serde_json only carries its own errors, so ours waits here while it gives up.
#[derive(Default)]
struct Aside(Option<Fault>);

impl Aside {
    fn keep<E: de::Error>(&mut self, outcome: Result<()>) -> std::result::Result<(), E> {
        self.0 = outcome.err();
        if self.0.is_some() { Err(E::custom("")) } else { Ok(()) }
    }

    fn or(self, error: &dyn fmt::Display) -> Fault {
        self.0.unwrap_or_else(|| Fault::of_parser(error))
    }
}

struct Value<'de, D>(Option<D>, PhantomData<&'de ()>);

impl<'de, D: Deserializer<'de>> Unread for Value<'de, D> {
    fn read(&mut self, wish: Wish, take: TakeFound) -> Result<()> {
        let mut finder = Finder { wish, take, aside: Aside::default() };
        let from = self.0.take().expect("a value is read once");
        finder.deserialize(from).map_err(|error| finder.aside.or(&error))
    }
}

struct List<'de, A> {
    items: A,
    /// That of the item being read, until the list has ended.
    index: Option<usize>,
    text: PhantomData<&'de ()>,
}

impl<'de, A: SeqAccess<'de>> Items for List<'de, A> {
    fn next(&mut self, take: TakeUnread) -> Result<()> {
        self.index = Some(self.index.map_or(0, |index| index + 1));
        let mut item = Item { take, aside: Aside::default() };
        let read =
            self.items.next_element_seed(&mut item).map_err(|error| item.aside.or(&error))?;
        self.index = read.and(self.index);
        Ok(())
    }
}

struct Item<'a> {
    take: TakeUnread<'a>,
    aside: Aside,
}

impl<'de> DeserializeSeed<'de> for &mut Item<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> std::result::Result<(), D::Error> {
        self.aside.keep((self.take)(&mut Value(Some(from), PhantomData)))
    }
}

struct Object<'de, A> {
    fields: A,
    /// That of the field being read, until the object has ended.
    name: Option<String>,
    text: PhantomData<&'de ()>,
}

impl<'de, A: MapAccess<'de>> Fields for Object<'de, A> {
    fn next_name(&mut self) -> Result<Option<&str>> {
        self.name = self.fields.next_key().map_err(|error| Fault::of_parser(&error))?;
        Ok(self.name.as_deref())
    }
}

impl<'de, A: MapAccess<'de>> Unread for Object<'de, A> {
    fn read(&mut self, wish: Wish, take: TakeFound) -> Result<()> {
        let mut finder = Finder { wish, take, aside: Aside::default() };
        self.fields.next_value_seed(&mut finder).map_err(|error| finder.aside.or(&error))
    }
}

/// Reads one value, and hands it on as `Found`.
struct Finder<'a> {
    wish: Wish,
    take: TakeFound<'a>,
    aside: Aside,
}

impl<'de> DeserializeSeed<'de> for &mut Finder<'_> {
    type Value = ();

    #[inline(never)]
    fn deserialize<D: Deserializer<'de>>(self, from: D) -> std::result::Result<(), D::Error> {
        match self.wish {
            Wish::Any => from.deserialize_any(self),
            Wish::Single => from.deserialize_f32(self),
            Wish::Optional => from.deserialize_option(self),
            Wish::Skipped => from.deserialize_ignored_any(self),
        }
    }
}

macro_rules! hand_on {
    ($($method:ident($($value:ident: $type:ty)?) => $found:expr;)*) => {$(
        fn $method<E: de::Error>(self, $($value: $type)?) -> std::result::Result<(), E> {
            self.aside.keep((self.take)($found))
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Finder<'_> {
    type Value = ();

    /// No other wish can be disappointed.
    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("f32")
    }

    hand_on! {
        visit_unit() => Found::Null;
        visit_none() => Found::Null;
        visit_bool(flag: bool) => Found::Flag(flag);
        visit_u64(number: u64) => Found::Natural(number);
        visit_i64(number: i64) => Found::Negative(number);
        visit_f64(number: f64) => Found::Number(number);
        visit_str(text: &str) => Found::Text(text);
    }

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> std::result::Result<(), D::Error> {
        self.aside.keep((self.take)(Found::Present(&mut Value(Some(from), PhantomData))))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> std::result::Result<(), A::Error> {
        let mut list = List { items, index: None, text: PhantomData };
        let outcome = (self.take)(Found::List(&mut list));
        self.aside.keep(outcome.map_err(|fault| list.index.into_iter().fold(fault, Fault::in_item)))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> std::result::Result<(), A::Error> {
        let mut object = Object { fields, name: None, text: PhantomData };
        let outcome = (self.take)(Found::Object(&mut object));
        let name = object.name.as_deref();
        self.aside.keep(outcome.map_err(|fault| name.into_iter().fold(fault, Fault::in_field)))
    }
}
