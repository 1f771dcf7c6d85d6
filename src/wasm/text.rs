//! The package's names for a text.

use super::convert::{give, take, take_settings};
use super::{Playground, field};
use crate::models::network::Loss;
use crate::playground::text::NextToken;
use crate::playground::{self, Error, Options, Result};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct GenerateOptions {
    /// The start of the line.
    start: String,
    /// 1 unless given. At 0, the likeliest token always wins.
    temperature: Option<f64>,
    /// A fresh one, unless given.
    seed: Option<u32>,
}

pub(super) fn playground(data: &JsValue, settings: &JsValue) -> Result<Playground> {
    let mut options: Options = take_settings(settings)?;
    if let Some(training) = &mut options.training
        && field(&field(settings, "training"), "loss").is_undefined()
    {
        training.loss = Loss::CrossEntropy;
    }
    Ok(playground::Playground::of_text(take_settings(data)?, options)?.into())
}

#[wasm_bindgen]
impl Playground {
    /// Each token's probability after this start of a line, the likeliest first.
    #[wasm_bindgen(js_name = nextTokens)]
    pub fn next_tokens(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] start: JsValue,
    ) -> Result<Vec<Ts<NextToken>>> {
        let start = if start.is_undefined() { Some(String::new()) } else { start.as_string() };
        let start = start.ok_or(Error::bad_argument("nextTokens takes the start of a line"))?;
        Ok(self.core.next_tokens(&start)?.iter().map(give).collect())
    }

    /// One line, with its start and without its end.
    pub fn generate(&self, options: Option<Ts<GenerateOptions>>) -> Result<String> {
        let options = options.as_ref().map(take).transpose()?.unwrap_or_default();
        let seed = options.seed.unwrap_or_else(|| getrandom::u32().unwrap_or_default());
        self.core.generate(&options.start, options.temperature.unwrap_or(1.0), seed)
    }
}
