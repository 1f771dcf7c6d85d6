//! On a single example, a small layer spends longer setting its loops up than in them, unless their
//! lengths are known when they are compiled. So the same code is compiled again for each small size.
//! Batches share one copy, which is quicker for them as it fits the processor's cache of instructions.

/// How much a layer works on.
#[derive(Clone, Copy)]
pub(in crate::models::network) struct Extent {
    /// The examples in use.
    pub count: usize,
    /// The SIMD vectors in an example's inputs.
    pub input_width: usize,
    /// And in its outputs.
    pub width: usize,
}

/// Runs `$work` with `$layer` as the kind that it is. For an example `$alone`, a small dense layer's
/// `$extent` is made of constants.
macro_rules! specialised {
    ($alone:expr, $layer:ident, $extent:ident => $work:block) => {
        match $layer {
            Layer::Dense($layer) => match ($alone, $extent.input_width, $extent.width) {
                (true, 1, 1) => specialised!($extent is 1 by 1 => $work),
                (true, 1, 2) => specialised!($extent is 1 by 2 => $work),
                (true, 2, 1) => specialised!($extent is 2 by 1 => $work),
                (true, 2, 2) => specialised!($extent is 2 by 2 => $work),
                (true, any, 2) => specialised!($extent is any by 2 => $work),
                (true, any, 3) => specialised!($extent is any by 3 => $work),
                _ => $work,
            },
            Layer::Convolution($layer) => $work,
            Layer::Pooling($layer) => $work,
            Layer::Embedding($layer) => $work,
            Layer::Attention($layer) => $work,
        }
    };
    ($extent:ident is $input_width:tt by $width:tt => $work:block) => {{
        let $extent = Extent { count: 1, input_width: $input_width, width: $width };
        $work
    }};
}

pub(in crate::models::network) use specialised;
