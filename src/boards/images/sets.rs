//! The ready sets, and the network that each starts with.

use super::{ImagesBoard, Pad};
use crate::boards::Starter;
use crate::data::pixels::{Copies, GreyImage, ready};
use crate::data::{Dataset, Name, Shares};
use crate::models::network::{Activation, Initial, Loss, Order};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use tsify::Tsify;

/// From this side up, drawings are centred unless the user says otherwise.
pub(super) const SMALLEST_CENTRED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ImageSet {
    /// Counting black pixels on one image, with a network small enough to follow by hand.
    OneImage,
    /// Counting black pixels on all 16 images, with a network that can learn them.
    Sixteen,
    ThreeDigits,
    Handwritten,
    Own,
}

impl ImageSet {
    pub fn is_counting(self) -> bool {
        matches!(self, Self::OneImage | Self::Sixteen)
    }

    pub(super) fn pictures(self) -> Cow<'static, [(GreyImage, u8)]> {
        match self {
            Self::OneImage | Self::Sixteen => ready::two_by_two().collect(),
            Self::ThreeDigits => ready::three_digits().collect(),
            Self::Handwritten => ready::handwritten_digits().into(),
            Self::Own => Cow::default(),
        }
    }

    pub(super) fn starter(self, data: &Dataset) -> Starter {
        let within = |limit: f32| Initial::Uniform { low: -limit, high: limit };
        // Small first weights let the learnt ones show through in their pictures.
        let (hidden, initial, rate) = match self {
            Self::OneImage => ((4, Activation::Sigmoid), Initial::Constant { value: 0.5 }, 0.5),
            Self::Sixteen => ((8, Activation::Sigmoid), within(1.0), 0.5),
            Self::ThreeDigits => ((8, Activation::Sigmoid), within(0.5), 0.1),
            Self::Handwritten => ((32, Activation::Relu), within(0.1), 0.3),
            Self::Own => ((6, Activation::Tanh), within(0.03), 0.03),
        };
        let mut starter = Starter { initial, ..Starter::usual(data, &[hidden]) };
        starter.training.rate = rate;
        match self {
            Self::OneImage => (starter.bias, starter.training.loss) = (false, Loss::Squared),
            Self::ThreeDigits => starter.training.order = Order::Random,
            Self::Handwritten => (starter.training.batch, starter.training.l2) = (16, 0.001),
            Self::Own => starter.training.l2 = 0.003,
            Self::Sixteen => {}
        }
        starter
    }
}

impl ImagesBoard {
    pub fn ready(set: ImageSet) -> Self {
        let (side, names, labels, shares) = match set {
            ImageSet::OneImage | ImageSet::Sixteen => (2, "", 4, Shares::NONE),
            ImageSet::ThreeDigits => (5, "0123456789", 10, Shares::NONE),
            ImageSet::Handwritten => (8, "0123456789", 10, Shares::default()),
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
            alone: (set == ImageSet::OneImage)
                .then(|| Pad { drawing: right_half(), ..Pad::default() }),
            ready_labels: (0..labels).map(Some).collect(),
            removed: Vec::new(),
            examples: Vec::new(),
        }
    }
}
