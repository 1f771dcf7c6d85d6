use crate::models::neighbours::NeighboursError;
use crate::models::network::NetworkError;
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ExportError {
    #[error("this work is too large for a link")]
    LinkTooLarge,
    #[error("this link is cut short or damaged")]
    LinkDamaged,
    #[error("a series has from 1 to {most} worksheets")]
    SheetCount { most: usize },
    #[error(
        "a worksheet holds at most {layers} layers, {width} inputs or neurons a layer, \
         and {neurons} neurons in all"
    )]
    SheetNetworkSize { layers: usize, width: usize, neurons: usize },
    #[error(
        "a worksheet holds one filter without padding, on a grey picture of at most {side} x {side}, \
         then a pooling down to {pooled} cells, then {outputs} outputs"
    )]
    SheetFilterSize { side: usize, pooled: usize, outputs: usize },
    #[error("a neighbours worksheet holds at most {columns} columns, with k up to {k}")]
    SheetNeighboursSize { columns: usize, k: usize },
}

/// A worksheet can also be refused by the model that works out its key.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SheetError {
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Network(#[from] NetworkError),
    #[error(transparent)]
    Neighbours(#[from] NeighboursError),
}
