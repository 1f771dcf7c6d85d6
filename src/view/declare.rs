//! Declares views once, for Rust and for TypeScript.

use crate::js::parsed;
use crate::playground::{Error, Playground, Result};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

/// An enum of views.
pub trait Question: Sized {
    /// Nothing, if no variant has this name.
    fn read(name: &str, arguments: &mut Arguments) -> Result<Option<Self>>;

    fn answer(self, playground: &mut Playground) -> Result<JsValue>;
}

/// Those of a call to `view`, in order.
pub struct Arguments(pub std::vec::IntoIter<JsValue>);

impl Arguments {
    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<T> {
        let value = self.0.next().filter(|value| !value.is_undefined()).unwrap_or(JsValue::NULL);
        parsed(&value).map_err(|cause| Error::bad_argument(format!("{name}: {cause}")))
    }
}

/// Lets a view's function return its answer bare, or in a `Result`.
pub trait IntoAnswer<T> {
    fn into_answer(self) -> Result<T>;
}

impl<T> IntoAnswer<T> for T {
    fn into_answer(self) -> Result<T> {
        Ok(self)
    }
}

impl<T, E: Into<Error>> IntoAnswer<T> for std::result::Result<T, E> {
    fn into_answer(self) -> Result<T> {
        self.map_err(Into::into)
    }
}

/// An enum with a variant for each line `Name(argument: Type) -> Answer = function;`. The function
/// gets the playground, then the arguments. Each line also joins the TypeScript interface `Views`.
macro_rules! views {
    ($group:ident {
        $(
            $(#[$doc:meta])*
            $view:ident($($argument:ident: $type:ty),*) -> $answer:ty = $function:expr;
        )+
    }) => {
        pub enum $group {
            $($(#[$doc])* $view { $($argument: $type),* },)+
        }

        #[allow(dead_code, non_snake_case, clippy::type_complexity)]
        const _: () = {
            #[derive(tsify::Tsify)]
            #[serde(rename_all = "camelCase")]
            struct Views {
                $($(#[$doc])* $view: fn($($type),*) -> $answer,)+
            }
        };

        impl $crate::view::Question for $group {
            #[allow(unused_variables)]
            fn read(
                name: &str,
                arguments: &mut $crate::view::Arguments,
            ) -> $crate::playground::Result<Option<Self>> {
                $(if name.eq_ignore_ascii_case(stringify!($view)) {
                    $(let $argument = arguments.take(stringify!($argument))?;)*
                    return Ok(Some(Self::$view { $($argument),* }));
                })+
                Ok(None)
            }

            fn answer(
                self,
                playground: &mut $crate::playground::Playground,
            ) -> $crate::playground::Result<wasm_bindgen::JsValue> {
                match self {
                    $(Self::$view { $($argument),* } => {
                        let answer = $function(playground, $($argument),*);
                        let answer: $answer = $crate::view::IntoAnswer::into_answer(answer)?;
                        Ok($crate::js::to_js(&answer))
                    })+
                }
            }
        }
    };
}

/// An enum with a variant for each of these enums of views.
macro_rules! view_groups {
    ($all:ident { $($variant:ident($group:ty),)+ }) => {
        pub enum $all {
            $($variant(Box<$group>),)+
        }

        impl $crate::view::Question for $all {
            fn read(
                name: &str,
                arguments: &mut $crate::view::Arguments,
            ) -> $crate::playground::Result<Option<Self>> {
                $(if let Some(view) = <$group as $crate::view::Question>::read(name, arguments)? {
                    return Ok(Some(Self::$variant(Box::new(view))));
                })+
                Ok(None)
            }

            fn answer(
                self,
                playground: &mut $crate::playground::Playground,
            ) -> $crate::playground::Result<wasm_bindgen::JsValue> {
                match self {
                    $(Self::$variant(view) => $crate::view::Question::answer(*view, playground),)+
                }
            }
        }
    };
}

pub(crate) use {view_groups, views};
