//! The ready sets, and the network that each starts with.

use super::{ImagesBoard, Pad};
use crate::boards::Starter;
use crate::data::pixels::{Copies, GreyImage, ready};
use crate::data::{Bulk, Dataset, Name, Shares};
use crate::models::network::{
    Activation, ConvolutionSpec, Initial, LayerKind, Loss, Optimiser, Order, Padding, PoolingSpec,
    Training,
};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use tsify::Tsify;

/// From this side up, drawings are centred unless the user says otherwise.
pub(super) const SMALLEST_CENTRED: usize = 8;

/// On a smaller grid, two rounds of filters would leave nothing.
const SMALLEST_FILTERED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ImageSet {
    /// Counting black pixels on one image, with a network small enough to follow by hand.
    OneImage,
    /// Counting black pixels on all 16 images, with a network that can learn them.
    Sixteen,
    /// Upright or lying, with one filter that is small enough to follow by hand.
    Bars,
    ThreeDigits,
    /// On 8 x 8.
    Handwritten,
    Mnist,
    Own,
}

impl ImageSet {
    pub fn is_counting(self) -> bool {
        matches!(self, Self::OneImage | Self::Sixteen)
    }

    pub(super) fn bulk(self) -> Option<Bulk> {
        match self {
            Self::Handwritten => Some(Bulk::Digits),
            Self::Mnist => Some(Bulk::Mnist),
            _ => None,
        }
    }

    /// Ready examples are numbered from 0, and drawn ones from here.
    pub(super) fn first_drawn_id(self) -> u16 {
        if self == Self::Mnist { 20_000 } else { 10_000 }
    }

    /// Such an example always trains, so that the scores are on people's writing.
    pub(super) fn is_generated(self, id: u16) -> bool {
        self == Self::Mnist && usize::from(id) >= ready::MNIST_WRITTEN
    }

    pub(super) fn pictures(self) -> Cow<'static, [(GreyImage, u8)]> {
        match self {
            Self::OneImage | Self::Sixteen => ready::two_by_two().collect(),
            Self::Bars => ready::bars().collect(),
            Self::ThreeDigits => ready::three_digits().collect(),
            Self::Handwritten => ready::handwritten_digits().into(),
            Self::Mnist => ready::mnist_digits().into(),
            Self::Own => Cow::default(),
        }
    }

    pub(super) fn starter(self, data: &Dataset) -> Starter {
        if self == Self::Mnist && data.shape().width >= SMALLEST_FILTERED {
            return with_filters(data);
        }
        let within = |limit: f32| Initial::Uniform { low: -limit, high: limit };
        // Small first weights let the learnt ones show through in their pictures.
        let (hidden, initial, rate) = match self {
            Self::OneImage => ((4, Activation::Sigmoid), Initial::Constant { value: 0.5 }, 0.5),
            Self::Sixteen => ((8, Activation::Sigmoid), within(1.0), 0.5),
            Self::Bars => return super::one_filter::starter(data),
            Self::ThreeDigits => ((8, Activation::Sigmoid), within(0.5), 0.1),
            Self::Handwritten | Self::Mnist => ((32, Activation::Relu), within(0.1), 0.3),
            Self::Own => ((6, Activation::Tanh), within(0.03), 0.03),
        };
        let mut starter = Starter { initial, ..Starter::usual(data, &[hidden]) };
        starter.training.rate = rate;
        match self {
            Self::OneImage => (starter.bias, starter.training.loss) = (false, Loss::Squared),
            Self::ThreeDigits => starter.training.order = Order::Random,
            Self::Handwritten | Self::Mnist => {
                (starter.training.batch, starter.training.l2) = (16, 0.001)
            }
            Self::Own => starter.training.l2 = 0.003,
            Self::Sixteen | Self::Bars => {}
        }
        starter
    }
}

/// Two rounds of 5 x 5 filters and pooling, in the manner of LeNet.
pub fn with_filters(data: &Dataset) -> Starter {
    let (activation, padding) = (Activation::Relu, Padding::Valid);
    let round = |filters| {
        let convolution = ConvolutionSpec { filters, kernel: 5, activation, padding };
        [LayerKind::Convolution(convolution), LayerKind::Pooling(PoolingSpec { window: 2 })]
    };
    let mut starter = Starter::usual(data, &[]);
    starter.layers.splice(..0, [8, 16].into_iter().flat_map(round).map(Into::into));
    let optimiser = Optimiser::Adam;
    starter.training =
        Training { optimiser, rate: 0.005, decay: 0.5, batch: 32, ..starter.training };
    starter
}

impl ImagesBoard {
    pub fn ready(set: ImageSet) -> Self {
        let (side, names, labels, shares) = match set {
            ImageSet::OneImage | ImageSet::Sixteen => (2, "", 4, Shares::NONE),
            ImageSet::Bars => (5, "VH", 2, Shares::NONE),
            ImageSet::ThreeDigits => (5, "0123456789", 10, Shares::NONE),
            ImageSet::Handwritten => (8, "0123456789", 10, Shares::default()),
            ImageSet::Mnist => (28, "0123456789", 10, Shares::default()),
            ImageSet::Own => (16, "ABC", 0, Shares::default()),
        };
        let right_half = || GreyImage::painted(vec![0, 255, 0, 255]).into();
        Self {
            set,
            side,
            centred: side >= SMALLEST_CENTRED,
            classes: names.chars().map(|name| Name::Text(name.into())).collect(),
            shares,
            copies: Copies::default(),
            varied: set == ImageSet::Mnist,
            moved: 0,
            alone: (set == ImageSet::OneImage)
                .then(|| Pad { drawing: right_half(), ..Pad::default() }),
            ready_labels: (0..labels).map(Some).collect(),
            removed: Vec::new(),
            examples: Vec::new(),
        }
    }
}
