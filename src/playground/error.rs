use crate::boards::{BoardError, RowsError, Tab};
use crate::document::{DocumentError, WorkError};
use crate::export::ExportError;
use crate::models::neighbours::NeighboursError;
use crate::models::network::NetworkError;
use serde::Serialize;
use tsify::Tsify;

/// Anything that the playground refuses. It serialises as a `code` and its values.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(untagged)]
#[tsify(rename = "Refusal")]
pub enum Error {
    #[error(transparent)]
    Playground(#[from] PlaygroundError),
    #[error(transparent)]
    Work(#[from] WorkError),
    #[error(transparent)]
    Export(#[from] ExportError),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum PlaygroundError {
    #[error("bad argument: {cause}")]
    BadArgument { cause: String },
    #[error("the lesson locks this control")]
    Locked,
    #[error("this would replace what the user made, of which there is no copy yet")]
    WouldReplace { tabs: Vec<Tab> },
    #[error("this needs long work first, which is not finished")]
    NotReady,
    #[error("this cannot be measured on these examples, with this model")]
    NotMeasurable,
    #[error("this does not apply to a text")]
    NotForText,
    #[error("this applies only to a text")]
    OnlyForText,
    #[error("row {row} is not a training example")]
    NotForTraining { row: u32 },
    #[error("there is no hidden layer {layer}")]
    NotHidden { layer: usize },
    #[error(
        "many starts can only be tried with at most {most} weights, a shared one counting at each use"
    )]
    TooLargeForStarts { most: usize },
}

macro_rules! through_work_error {
    ($($error:ty),*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Self::Work(error.into())
            }
        }
    )*};
}

through_work_error!(BoardError, DocumentError, NeighboursError, NetworkError);

impl From<RowsError> for Error {
    fn from(error: RowsError) -> Self {
        BoardError::from(error).into()
    }
}

impl Error {
    pub fn bad_argument(cause: impl ToString) -> Self {
        PlaygroundError::BadArgument { cause: cause.to_string() }.into()
    }

    pub fn is_divergence(&self) -> bool {
        matches!(self, Self::Work(WorkError::Network(NetworkError::Diverged)))
    }
}
