//! The package's `Playground`: the names that programs are written against, and the page's worker.

mod bulk;
mod class;
mod convert;
mod slices;
mod steps;
mod text;

use crate::boards::plane::views::regions;
use crate::boards::{BoardEdit, Tab};
use crate::class::Examiner;
use crate::data::Bulk;
use crate::document::{Activity, Document};
use crate::export::{self, Wording};
use crate::json::from_json;
use crate::lesson::{self, LessonEdit, LessonMove};
use crate::map::MapRequest;
use crate::models::Model;
use crate::models::neighbours::{NearestAnswer, NeighbourSettings, neighbours};
use crate::playground::{self, Command, Error, Options, Result, Scores};
use crate::view::{About, Arguments, Pixels, Question, View};
use bulk::{take_data, take_text};
use convert::{give, take, take_settings};
use js_sys::{Array, Object, Reflect};
use serde::Deserialize;
use steps::{LayerState, Learning, Propagation};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type PlaygroundOptions = ModelOptions & { data: GivenData | GivenText };

export interface Playground {
    /** What a panel of the page shows. Views may change between versions. */
    view<Name extends keyof Views>(
        name: Name,
        ...args: Parameters<Views[Name]>
    ): ReturnType<Views[Name]>;
}";

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ExportFormat {
    Numpy,
    Notebook,
    Keras,
    Onnx,
    Examples,
    History,
}

/// Examples, a network, and its history.
#[wasm_bindgen]
pub struct Playground {
    core: playground::Playground,
    /// The user's own work, while `core` is someone else's.
    put_aside: Option<playground::Playground>,
    examiner: Examiner,
}

impl From<playground::Playground> for Playground {
    fn from(core: playground::Playground) -> Self {
        Self { core, put_aside: None, examiner: Examiner::default() }
    }
}

fn view_named(name: &str, args: Vec<JsValue>) -> Result<View> {
    let view = View::read(name, &mut Arguments(args.into_iter()))?;
    view.ok_or_else(|| Error::bad_argument(format!("there is no view named \"{name}\"")))
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

#[wasm_bindgen]
impl Playground {
    /// With no options, the page's first problem.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "PlaygroundOptions")] options: JsValue,
    ) -> Result<Self> {
        if options.is_undefined() {
            return Ok(playground::Playground::first()?.into());
        }
        let settings = Object::assign(&Object::new(), options.unchecked_ref::<Object>());
        let _ = Reflect::delete_property(&settings, &"data".into());
        if !field(&field(&options, "data"), "text").is_undefined() {
            return text::playground(&field(&options, "data"), &settings);
        }
        let settings: Options = take_settings(&settings)?;
        let data = take_data(&field(&options, "data"), settings.outputs())?;
        Ok(playground::Playground::new(data, settings)?.into())
    }

    /// Opens a document made by `save`.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string")] document: JsValue,
    ) -> Result<Self> {
        let text =
            take_text(&document).ok_or(Error::bad_argument("load takes the text of a document"))?;
        Ok(playground::Playground::load(&text)?.into())
    }

    /// The document, as JSON text.
    pub fn save(&self) -> String {
        self.core.save()
    }

    /// The forward pass of the next step. It changes no weight.
    pub fn propagate(&mut self) -> Result<Ts<Propagation>> {
        Ok(give(&self.core.propagate()?.as_ref().into()))
    }

    /// The backward pass of the next step, which updates the weights.
    pub fn learn(&mut self) -> Result<Ts<Learning>> {
        Ok(give(&self.core.learn()?.as_ref().into()))
    }

    /// `count` times (propagate, learn), at full speed. One step unless given.
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] count: JsValue,
    ) -> Result<()> {
        let count = if count.is_undefined() { Some(1.0) } else { count.as_f64() };
        let whole = count.filter(|count| count.fract() == 0.0 && (0.0..=1e15).contains(count));
        let refusal = || Error::bad_argument("step takes a whole number of steps, from 0 to 1e15");
        self.core.step(whole.ok_or_else(refusal)? as u64)
    }

    pub fn layers(&self) -> Vec<Ts<LayerState>> {
        self.core.network().layers().iter().map(LayerState::of).collect()
    }

    /// One row of outputs for each row of inputs.
    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn predict(
        &self,
        #[wasm_bindgen(unchecked_param_type = "NumberRows")] rows: JsValue,
    ) -> Result<Array> {
        bulk::predict(self.core.network(), &rows)
    }

    /// Any edit or action of the page. Commands in a row with the same `gesture` undo together.
    pub fn apply(&mut self, command: Ts<Command>, gesture: Option<u32>) -> Result<()> {
        self.core.apply(take(&command)?, gesture)
    }

    /// The network's results on each part that has examples.
    pub fn scores(&self) -> Ts<Scores> {
        give(&self.core.scores().into())
    }

    /// The network's decision regions, while the Plane board is open.
    #[wasm_bindgen(js_name = planeRegions)]
    pub fn plane_regions(&self, request: Ts<MapRequest>) -> Result<Option<Ts<Pixels>>> {
        Ok(regions(&self.core, Model::Network, take(&request)?)?.as_ref().map(give))
    }

    /// The same for the neighbours.
    #[wasm_bindgen(js_name = planeNeighbourRegions)]
    pub fn plane_neighbour_regions(&self, request: Ts<MapRequest>) -> Result<Option<Ts<Pixels>>> {
        Ok(regions(&self.core, Model::Neighbours, take(&request)?)?.as_ref().map(give))
    }

    /// The `k` training rows nearest to `query`, and the class that they vote for.
    /// Unless given, `k` is 3, the metric is Euclidean, and nothing is weighted or scaled.
    pub fn neighbours(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] query: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "NeighbourSettings")] settings: JsValue,
    ) -> Result<Ts<NearestAnswer>> {
        let query: Vec<f64> = serde_wasm_bindgen::from_value(query)
            .map_err(|_| Error::bad_argument("the query must be an array of numbers"))?;
        let settings = if settings.is_undefined() {
            NeighbourSettings::default()
        } else {
            take_settings(&settings)?
        };
        Ok(give(&neighbours(self.core.data(), &query, settings)?))
    }

    /// The bytes of a file: a Python script, a notebook or a CSV table in UTF-8, or an ONNX model.
    #[wasm_bindgen(js_name = exportFile, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn export_file(
        &mut self,
        format: Ts<ExportFormat>,
        wording: Option<Ts<Wording>>,
    ) -> Result<Vec<u8>> {
        let wording = wording.as_ref().map(take).transpose()?.unwrap_or_default();
        let format = take(&format)?;
        if let ExportFormat::Keras | ExportFormat::Onnx = format {
            self.core.check_not_text()?;
        }
        let mut stand_in = self.core.stand_in_for_export()?;
        let core = stand_in.as_mut().unwrap_or(&mut self.core);
        Ok(match format {
            ExportFormat::Numpy => core.numpy(wording, |code| code.python())?.into(),
            ExportFormat::Notebook => core.numpy(wording, |code| code.notebook())?.into(),
            ExportFormat::Keras => core.trained(wording).keras().into(),
            ExportFormat::Onnx => core.trained(wording).onnx(),
            ExportFormat::Examples => core.examples_csv(wording)?.into(),
            ExportFormat::History => export::history_csv(&core.curve_so_far(), &wording).into(),
        })
    }

    /// Like `save`, for the open board alone. An activity makes it a lesson of one step. Without
    /// one, a lesson under way goes with it, and a draft gives its handout.
    #[wasm_bindgen(js_name = sharedDocument)]
    pub fn shared_document(&self, curves: bool, activity: Option<Ts<Activity>>) -> Result<String> {
        let activity = activity.as_ref().map(take).transpose()?;
        Ok(self.core.shared(activity, curves)?.to_json())
    }

    /// `sharedDocument`, packed to follow `#work=` in the page's address.
    pub fn link(&self, curves: bool, activity: Option<Ts<Activity>>) -> Result<String> {
        Ok(export::pack_link(&self.shared_document(curves, activity)?)?)
    }

    /// The document packed by `link`. This changes nothing: `load` or the `open` command reads it.
    #[wasm_bindgen(js_name = linkedDocument)]
    pub fn linked_document(&self, link: &str) -> Result<String> {
        Ok(export::unpack_link(link)?)
    }

    #[wasm_bindgen(variadic, skip_typescript)]
    pub fn view(&mut self, name: JsValue, args: Vec<JsValue>) -> Result<JsValue> {
        view_named(&name.as_string().unwrap_or_default(), args)?.answer(&mut self.core)
    }
}

// For the page's worker: lessons, and what is too bulky for a command.
#[wasm_bindgen]
impl Playground {
    /// Applies the commands that a move in the lesson stands for.
    #[wasm_bindgen(js_name = moveInLesson)]
    pub fn move_in_lesson(&mut self, wanted: Ts<LessonMove>) -> Result<()> {
        lesson::make_move(&mut self.core, take(&wanted)?)
    }

    /// Changes the draft, and says whether that cost it a goal or the key to a question.
    #[wasm_bindgen(js_name = editLesson)]
    pub fn edit_lesson(&mut self, edit: Ts<LessonEdit>) -> Result<bool> {
        lesson::edit_draft(&mut self.core, take(&edit)?)
    }

    /// Puts a table from `previewTable` on the Table board, as one undo entry.
    #[wasm_bindgen(js_name = openTable)]
    pub fn open_table(
        &mut self,
        name: String,
        heads: &str,
        cells: &[f64],
        gesture: u32,
    ) -> Result<()> {
        let heads = from_json(heads).map_err(Error::bad_argument)?;
        let edit = BoardEdit::open_table(name, heads, cells).map_err(Error::bad_argument)?;
        self.core.when_ready(move |core| core.bring(edit.clone(), gesture))
    }

    /// Goes on from a start that `savedStart` gave, in this worker or another.
    #[wasm_bindgen(js_name = adoptSavedStart)]
    pub fn adopt_saved_start(&mut self, text: &str) -> Result<()> {
        self.core.adopt_saved_start(text)
    }

    /// From now on, what would replace the user's own things is refused as `would-replace`.
    #[wasm_bindgen(js_name = guardWork)]
    pub fn guard_work(&mut self) {
        self.core.guard_work();
    }

    /// Lets these boards be replaced.
    #[wasm_bindgen(js_name = noteKept)]
    pub fn note_kept(&mut self, tabs: Vec<Ts<Tab>>) -> Result<()> {
        self.core.note_kept(&tabs.iter().map(take).collect::<Result<Vec<_>>>()?);
        Ok(())
    }

    /// Takes up another piece of work or, with no document, what a new user finds.
    #[wasm_bindgen(js_name = openWork)]
    pub fn open_work(&mut self, text: Option<String>) -> Result<()> {
        self.core.open(match text {
            Some(text) => Document::from_json(&text)?,
            None => playground::Playground::first()?.document(),
        })
    }

    /// Checks another document, and leaves this one as it is.
    #[wasm_bindgen(js_name = aboutDocument)]
    pub fn about_document(&self, text: &str) -> Result<Ts<About>> {
        Ok(give(&(&playground::Playground::load(text)?).into()))
    }
}

/// Hands over a large shipped data set. The package's `init` does this.
#[wasm_bindgen(js_name = supplyBulk)]
pub fn supply_bulk(set: Ts<Bulk>, bytes: Vec<u8>) -> Result<()> {
    take(&set).map(|set| set.supply(bytes))
}
