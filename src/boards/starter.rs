use crate::data::{Dataset, Task};
use crate::models::neighbours::NeighbourSettings;
use crate::models::network::{
    Activation, Initial, LayerSpec, Loss, Network, NetworkError, Trainer, Training,
};

/// How a board starts a network for its examples.
pub struct Starter {
    pub layers: Vec<LayerSpec>,
    pub bias: bool,
    pub initial: Initial,
    pub training: Training,
}

/// The choices that a board makes for a new problem, apart from its network.
#[derive(Clone, Copy)]
pub struct Suggestions {
    /// Steps a second during Play, or nothing for flat out.
    pub speed: Option<f64>,
    pub scaled_neighbours: bool,
    pub k: usize,
}

impl Default for Suggestions {
    fn default() -> Self {
        Self { speed: Some(5_000.0), scaled_neighbours: false, k: NeighbourSettings::default().k }
    }
}

impl Starter {
    /// The given hidden layers, then the usual output layer and loss for the task.
    pub fn usual(data: &Dataset, hidden: &[(usize, Activation)]) -> Self {
        let output = (data.targets.columns(), output_activation(data));
        let layers = hidden.iter().chain([&output]);
        Self {
            layers: layers.map(|&(size, activation)| LayerSpec::new(size, activation)).collect(),
            bias: true,
            initial: Initial::Glorot,
            training: Training { loss: usual_loss(data.task), ..Training::default() },
        }
    }

    pub fn network(mut self, data: &Dataset, seed: u32) -> Result<Network, NetworkError> {
        for layer in self.layers.iter_mut().filter(|_| data.text.is_some()) {
            layer.kind = layer.kind.for_tokens(data.targets.columns());
        }
        Network::new(data.shape(), &self.layers, self.bias, self.initial, seed)
    }

    pub fn trainer(self, data: &Dataset, seed: u32) -> Result<Trainer, NetworkError> {
        let (training, network) = (self.training, self.network(data, seed)?);
        training.check(&network)?;
        Ok(Trainer::new(network, training, seed))
    }
}

pub fn output_activation(data: &Dataset) -> Activation {
    match data.task {
        Task::Classes if data.targets.columns() > 1 => Activation::Softmax,
        Task::Classes | Task::Bits => Activation::Sigmoid,
        Task::Values => Activation::Identity,
    }
}

pub fn usual_loss(task: Task) -> Loss {
    if task == Task::Values { Loss::Squared } else { Loss::CrossEntropy }
}
