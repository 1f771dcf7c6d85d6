use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum SketchError {
    /// `path` names the neurons round the loop, and ends where it starts.
    #[error("that link would close a loop: {}", path.join(" → "))]
    SketchLoop { path: Vec<String> },
    #[error("{from} is already linked to {to}")]
    SketchAlreadyLinked { from: String, to: String },
    #[error("the sketch has no such thing as {id}, or it is of the wrong kind")]
    SketchNoSuchThing { id: u32 },
    #[error("a sketch holds at most {most} {what:?}")]
    SketchFull { what: SketchLimit, most: usize },
    #[error("a number is not finite, or is out of the sketch's range")]
    SketchOutOfRange,
    #[error("softmax needs a whole layer, so a sketched neuron cannot use it")]
    SketchSoftmax,
    #[error("the network must stay as it is drawn: change the sketch instead")]
    SketchOtherNetwork,
    #[error("there is no target to learn")]
    SketchNoTarget,
    #[error("the sketch is damaged: {cause}")]
    SketchDamaged { cause: &'static str },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SketchLimit {
    Neurons,
    Links,
    Layers,
    Graphs,
    Targets,
    Strokes,
    InkPoints,
}

impl SketchLimit {
    pub const fn most(self) -> usize {
        match self {
            Self::Neurons => 64,
            Self::Links => 512,
            Self::Layers => 8,
            Self::Graphs => 12,
            Self::Targets => 1000,
            Self::Strokes => 1000,
            Self::InkPoints => 30_000,
        }
    }

    pub fn check(self, count: usize) -> Result<(), SketchError> {
        match count <= self.most() {
            true => Ok(()),
            false => Err(SketchError::SketchFull { what: self, most: self.most() }),
        }
    }
}

pub fn in_range(is_in_range: bool) -> Result<(), SketchError> {
    is_in_range.then_some(()).ok_or(SketchError::SketchOutOfRange)
}
