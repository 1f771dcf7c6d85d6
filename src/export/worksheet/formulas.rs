//! The formulas that a network's worksheet recalls: those that give the numbers of its key.

use crate::models::network::{Activation, Blame, Loss, Network, Training};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SheetFormulas {
    /// Each activation in use, with its function and its slope.
    pub activations: Vec<(Activation, Vec<Formula>)>,
    pub error: &'static str,
    /// The blame and the delta of an output, then of a hidden neuron.
    pub outputs: [&'static str; 2],
    pub hidden: [&'static str; 2],
}

/// Symbols, and what the page must put into words around them. Decimals have a point.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Formula {
    Plain {
        text: &'static str,
    },
    Cases {
        name: &'static str,
        value: String,
        test: &'static str,
        otherwise: String,
    },
    /// A slope that an output neuron replaces by 1.
    Perceptron {
        text: &'static str,
    },
}

fn of_activation(activation: Activation) -> Vec<Formula> {
    let plain = |text| Formula::Plain { text };
    let cases = |name, value: &str, test, otherwise: &str| Formula::Cases {
        name,
        value: value.into(),
        test,
        otherwise: otherwise.into(),
    };
    let leak = Activation::LEAK.to_string();
    match activation {
        Activation::Sigmoid => vec![plain("f(z) = 1 / (1 + exp(−z))"), plain("f′ = a (1 − a)")],
        Activation::Tanh => vec![plain("f(z) = tanh(z)"), plain("f′ = 1 − a²")],
        Activation::Relu => vec![plain("f(z) = max(z, 0)"), cases("f′", "1", "z > 0", "0")],
        Activation::LeakyRelu => {
            vec![
                cases("f(z)", "z", "z > 0", &format!("{leak} z")),
                cases("f′", "1", "z > 0", &leak),
            ]
        }
        Activation::Identity => vec![plain("f(z) = z"), plain("f′ = 1")],
        Activation::Step => {
            vec![cases("f(z)", "1", "z ≥ 0", "0"), Formula::Perceptron { text: "f′ = 0" }]
        }
        Activation::Softmax => vec![plain("f(z) = exp(z) / Σ exp(z)")],
    }
}

impl SheetFormulas {
    pub fn new(network: &Network, target: &[f32], training: &Training) -> Self {
        const SLOPED: &str = "δ = e × f′";
        let mut used = Vec::new();
        for layer in network.layers() {
            for activation in (0..layer.parameters().neurons()).map(|at| layer.activation_of(at)) {
                if !used.contains(&activation) {
                    used.push(activation);
                }
            }
        }
        // Only the output layer can have it.
        let is_softmax = used.contains(&Activation::Softmax);
        let delta = if is_softmax { "δ = y × (e − Σ y e)" } else { SLOPED };
        let is_total_one = target.iter().copied().map(f64::from).sum::<f64>() == 1.0;
        let (error, outputs) = match training.loss {
            Loss::Squared => ("½ Σ (y − t)²", ["e = y − t", delta]),
            Loss::Absolute => ("Σ |y − t|", ["e = sgn(y − t)", delta]),
            Loss::CrossEntropy if is_softmax => {
                ("−Σ t ln(y)", [if is_total_one { "e = y − t" } else { "e = y Σ t − t" }, "δ = e"])
            }
            Loss::CrossEntropy => ("−Σ [t ln(y) + (1 − t) ln(1 − y)]", ["e = y − t", "δ = e"]),
        };
        let passed = match training.blame {
            Blame::Exact => "e = Σ w × δ",
            Blame::Shortcut => "e = Σ w × e",
            Blame::Proportional => "e = Σ (w / Σ |w|) × e",
        };
        let activations = used.into_iter().map(|each| (each, of_activation(each))).collect();
        Self { activations, error, outputs, hidden: [passed, SLOPED] }
    }
}
