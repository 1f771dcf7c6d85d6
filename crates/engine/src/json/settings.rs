use super::reader::read;
use serde::Deserialize;
use serde::de::{DeserializeOwned, Error, IgnoredAny};
use serde_json::{Number, Value};
use std::collections::BTreeMap;

/// The fields of an object whose type depends on one of them. serde's own tagged enums have no
/// default tag, and do not say which field is wrong.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Settings(BTreeMap<String, Setting>);

/// A nested value is not kept: no setting is one, and it could take a great deal of memory.
#[derive(Deserialize)]
#[serde(untagged)]
enum Setting {
    Number(Number),
    Word(String),
    Flag(bool),
    Null,
    List(#[expect(dead_code)] Vec<IgnoredAny>),
    Object(IgnoredAny),
}

impl From<Setting> for Value {
    fn from(setting: Setting) -> Self {
        match setting {
            Setting::Number(number) => number.into(),
            Setting::Word(word) => word.into(),
            Setting::Flag(flag) => flag.into(),
            Setting::Null => Self::Null,
            Setting::List(_) => Self::Array(Vec::new()),
            Setting::Object(_) => Self::Object(Default::default()),
        }
    }
}

impl Settings {
    /// Removes one field, which reads as null if it is missing.
    pub fn take<T: DeserializeOwned, E: Error>(&mut self, name: &str) -> Result<T, E> {
        let value = self.0.remove(name).map_or(Value::Null, Value::from);
        read(&value.to_string()).map_err(|fault| E::custom(fault.in_field(name)))
    }

    pub fn read<T: DeserializeOwned, E: Error>(self) -> Result<T, E> {
        let fields: Value = self.0.into_iter().collect();
        read(&fields.to_string()).map_err(E::custom)
    }
}
