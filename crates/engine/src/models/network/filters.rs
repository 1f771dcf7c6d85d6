//! A filter's weights, set all at once.

use super::error::{NetworkError, Result, require};
use super::{Convolution, Layer, Link, Network, Parameter};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The 3 x 3 filters of picture editing. Edges are those where the numbers grow to the right or
/// downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ClassicFilter {
    VerticalEdges,
    HorizontalEdges,
    DiagonalEdges,
    Outline,
    Blur,
    Sharpen,
    Identity,
}

impl ClassicFilter {
    pub const ALL: [Self; 7] = [
        Self::VerticalEdges,
        Self::HorizontalEdges,
        Self::DiagonalEdges,
        Self::Outline,
        Self::Blur,
        Self::Sharpen,
        Self::Identity,
    ];
    pub const SIDE: usize = 3;

    pub fn rows(self) -> [[f32; Self::SIDE]; Self::SIDE] {
        let (rows, divisor): ([[i8; 3]; 3], f32) = match self {
            // Sobel's.
            Self::VerticalEdges => ([[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]], 1.0),
            Self::HorizontalEdges => ([[-1, -2, -1], [0, 0, 0], [1, 2, 1]], 1.0),
            Self::DiagonalEdges => ([[-2, -1, 0], [-1, 0, 1], [0, 1, 2]], 1.0),
            Self::Outline => ([[-1, -1, -1], [-1, 8, -1], [-1, -1, -1]], 1.0),
            Self::Blur => ([[1, 2, 1], [2, 4, 2], [1, 2, 1]], 16.0),
            Self::Sharpen => ([[0, -1, 0], [-1, 5, -1], [0, -1, 0]], 1.0),
            Self::Identity => ([[0, 0, 0], [0, 1, 0], [0, 0, 0]], 1.0),
        };
        rows.map(|row| row.map(|weight| f32::from(weight) / divisor))
    }

    /// In the middle of a larger kernel, and on the mean of the channels.
    fn weights(self, kernel: usize, channels: usize) -> Result<Vec<f32>> {
        let least = Self::SIDE;
        let rim = kernel.checked_sub(least).ok_or(NetworkError::KernelTooSmall { least })? / 2;
        let rows = self.rows();
        let weight = |square: usize| {
            let row = rows.get((square / kernel).checked_sub(rim)?)?;
            Some(row.get((square % kernel).checked_sub(rim)?)? / channels as f32)
        };
        Ok((0..kernel * kernel * channels).map(|at| weight(at / channels).unwrap_or(0.0)).collect())
    }
}

impl Network {
    pub fn convolution(&self, layer: usize) -> Result<&Convolution> {
        match self.layer(layer)? {
            Layer::Convolution(convolution) => Ok(convolution),
            _ => Err(NetworkError::OtherKindOfLayer),
        }
    }

    /// `weights` are in the order row, column, channel. Cut links stay cut.
    pub fn set_filter(&mut self, layer: usize, filter: usize, weights: &[f32]) -> Result {
        let places = self.places_of_filter(layer, filter)?;
        let count = places.len() - 1;
        require(weights.len() == count, NetworkError::FilterWeights { count })?;
        require(weights.iter().all(|weight| weight.is_finite()), NetworkError::WeightNotFinite)?;
        for (at, &weight) in places.into_iter().zip(weights) {
            if self.link(at)? != Link::Cut {
                self.set(at, weight)?;
            }
        }
        Ok(())
    }

    /// Its bias becomes 0, or the feature map would not be the classic one.
    pub fn set_classic_filter(&mut self, layer: usize, filter: usize, to: ClassicFilter) -> Result {
        let kernel = self.convolution(layer)?.spec().kernel;
        let weights = to.weights(kernel, self.layers[layer].input_shape().channels)?;
        self.set_filter(layer, filter, &weights)?;
        self.set(Parameter { layer, neuron: filter, input: None }, 0.0)
    }

    /// Whatever its bias.
    pub fn has_classic_filter(&self, layer: usize, classic: ClassicFilter) -> bool {
        let Ok(convolution) = self.convolution(layer) else { return false };
        let (spec, channels) = (convolution.spec(), self.layers[layer].input_shape().channels);
        let Ok(weights) = classic.weights(spec.kernel, channels) else { return false };
        (0..spec.filters).any(|neuron| {
            let at = |input| Parameter { layer, neuron, input: Some(input) };
            weights.iter().enumerate().all(|(input, &weight)| self.get(at(input)) == Ok(weight))
        })
    }

    /// For its bias too.
    pub fn set_filter_link(&mut self, layer: usize, filter: usize, link: Link) -> Result {
        self.places_of_filter(layer, filter)?.into_iter().try_for_each(|at| self.set_link(at, link))
    }

    /// Its weights, then its bias.
    fn places_of_filter(&self, layer: usize, filter: usize) -> Result<Vec<Parameter>> {
        require(filter < self.convolution(layer)?.spec().filters, NetworkError::NotInNetwork)?;
        let inputs = (0..self.layers[layer].parameters().inputs()).map(Some).chain([None]);
        Ok(inputs.map(|input| Parameter { layer, neuron: filter, input }).collect())
    }
}
