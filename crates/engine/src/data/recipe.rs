//! How a board turns the values a user gives into the network's inputs, described so that an
//! exported network can do the same.

use super::{Name, Scale};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipe {
    /// What the user gives for one example: a coordinate, a pixel, a table's cell.
    pub sources: Vec<Source>,
    /// One for each input of the network, in order.
    pub inputs: Vec<InputRecipe>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub name: Name,
    /// The texts of a text column. Its value is then the position of one of them.
    pub labels: Option<Vec<Name>>,
    /// Values that stand for a missing one, as 0 often does.
    pub missing: Vec<f64>,
    /// What replaces a missing value. Without it, the value stays NaN.
    pub fill: Option<f64>,
}

/// `scale.apply(feature(sources[source]))`, in `f64`.
#[derive(Clone, Debug, PartialEq)]
pub struct InputRecipe {
    pub source: usize,
    pub feature: Feature,
    pub scale: Scale,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    Value,
    /// The product with this source, which may be the same one.
    Times(usize),
    Sine,
    /// 1 if the value equals this one, else 0: one input of a one-hot group.
    Is(f64),
    /// 1 if `low <= value < high`, else 0: one bin. Either end may be infinite.
    Within(f64, f64),
    /// 1 if the value is missing, else 0: the category of its own that gaps may have.
    Missing,
}

impl Recipe {
    /// Numbers that the network reads one for one, all scaled alike.
    pub fn scaled(names: &[Name], scale: Scale) -> Self {
        let source = |name: &Name| Source {
            name: name.clone(),
            labels: None,
            missing: Vec::new(),
            fill: None,
        };
        let input = |source| InputRecipe { source, feature: Feature::Value, scale };
        Self {
            sources: names.iter().map(source).collect(),
            inputs: (0..names.len()).map(input).collect(),
        }
    }
}
