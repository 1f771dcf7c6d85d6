//! What the calculation strip shows: the lines for one place in the network.

use super::chores::{Topic, Wait};
use super::diagram::drawn;
use super::{PhaseName, Playground, StepRecord};
use crate::data::{Scale, class_of};
use crate::explain::{
    ActivationCurve, Detail, ErrorSlice, Line, Site, TakenStep, Trace, instructive,
};
use crate::models::network::{Activation, Layer, Link, Parameter};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct CalculationRequest {
    /// Without one, an instructive weight of `layer` is explained, or its neuron going forward.
    pub site: Option<Site>,
    pub layer: usize,
    /// A position in the batch on display.
    pub example: usize,
    pub backward: bool,
    #[tsify(type = "CalculationDetail")]
    pub detail: Detail,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Calculation {
    pub site: Site,
    /// Without a step to learn from, there is only the way forward.
    pub backward: bool,
    /// The example's row, and the size of its batch. A probe has neither.
    pub example: Option<(u32, usize)>,
    #[tsify(type = "CalculationLine[]")]
    pub lines: Vec<Line>,
    pub activation: Option<Activation>,
    pub link: Option<Link>,
    pub curve: Option<ActivationCurve>,
    pub slice: Option<Rc<ErrorSlice>>,
    pub diverges: bool,
}

impl Playground {
    pub(super) fn step_of<'a>(&'a self, record: &'a StepRecord, example: usize) -> TakenStep<'a> {
        let StepRecord { before, pass, after } = record;
        let example = example.min(pass.rows().len() - 1);
        TakenStep { data: &self.data, before, pass, after: after.as_ref(), example }
    }

    /// The inputs on display, when they are not those of a training example.
    pub(super) fn inputs_on_display(&self) -> Option<Vec<f32>> {
        let source = self.board().source();
        match self.phase() {
            PhaseName::Probing => Some(source.network_inputs(self.query()?)),
            PhaseName::Ready => {
                let written =
                    self.written_window().map(|it| it.into_iter().map(f32::from).collect());
                written.or_else(|| source.held_inputs())
            }
            _ => None,
        }
    }

    /// `None` when there is no example, or no such place.
    pub fn calculation(&self, request: CalculationRequest) -> Option<Calculation> {
        let CalculationRequest { site, layer, example, backward, detail } = request;
        let (network, record) = (self.network(), self.shown_step());
        let step = record.as_deref().map(|record| self.step_of(record, example));
        let backward = backward && step.is_some() && !matches!(site, Some(Site::Input(_)));
        let probe = (!backward).then(|| self.inputs_on_display()).flatten();
        let step = step.filter(|_| probe.is_none());
        let trace = step.map(Trace::of_step).or_else(|| Some(Trace::of_probe(network, probe?)))?;

        let winner = class_of(trace.answers(), f32::INFINITY);
        let is_output = |at: Parameter| at.layer + 1 == network.layers().len();
        let interest = |at: Parameter| match step {
            // Of a text's many outputs, only the right one is sure to be drawn.
            Some(TakenStep { pass, example, .. }) if self.data.text.is_some() && is_output(at) => {
                let input = at.input.map_or(1.0, |from| pass.outputs(at.layer - 1, example)[from]);
                pass.target(example)[at.neuron] * input
            }
            Some(step) => step.pass.gradient(at),
            None => f32::from(at.neuron == winner),
        };
        let site = site.or_else(|| match network.layers().get(layer) {
            Some(Layer::Pooling(_)) => Some(trace.strongest_cell(layer, None)),
            _ => instructive(network, layer, &drawn, &interest).map(Site::Parameter),
        });
        let site = site.unwrap_or(Site::Neuron(network.layers().len() - 1, 0));
        if !site.is_in(network) {
            return None;
        }
        // Going forward, a filter's weight is seen at work in one cell.
        let site = match site {
            Site::Parameter(at) if !backward && at.layer < network.on_pictures().len() => {
                trace.strongest_cell(at.layer, Some(at.neuron))
            }
            _ => site,
        };
        let parameter = if let Site::Parameter(at) = site { Some(at) } else { None };
        let neuron = site.neuron().filter(|&(at, _)| at >= network.on_text().len());
        let learning = step.filter(|_| backward);
        let sliced = learning.and(record.clone()).zip(parameter).filter(|_| !detail.unfolded);
        Some(Calculation {
            site,
            backward,
            example: step.map(|step| (step.pass.rows()[step.example], step.pass.rows().len())),
            lines: match learning {
                Some(step) => step.lines(site, detail),
                None => trace.lines(site, self.scale_at(site), detail),
            },
            activation: neuron.map(|(at, neuron)| network.layers()[at].activation_of(neuron)),
            link: parameter.and_then(|at| network.link(at).ok()),
            curve: neuron.filter(|_| !backward).and_then(|(at, neuron)| trace.curve(at, neuron)),
            slice: sliced.and_then(|(record, at)| self.error_slice(record, at)),
            diverges: step.is_some_and(|step| step.after.is_none()),
        })
    }

    fn error_slice(&self, record: Rc<StepRecord>, at: Parameter) -> Option<Rc<ErrorSlice>> {
        let topic = Topic::Slope(at, self.phase() == PhaseName::Learned);
        let vary =
            async move |it: &Self| ErrorSlice::new(it.step_of(&record, 0), at).await.map(Rc::new);
        Rc::unwrap_or_clone(self.chore(topic, Wait::AsAsked, vary)?)
    }

    /// Between an input or an output and the user's own units.
    fn scale_at(&self, site: Site) -> Scale {
        let scale = match (site, site.neuron()) {
            (Site::Input(at), _) => {
                self.board().source().recipe(&self.data).inputs.get(at).map(|input| input.scale)
            }
            (_, neuron) => neuron.and_then(|(_, at)| self.data.target_scales.get(at).copied()),
        };
        scale.unwrap_or(Scale::NONE)
    }
}
