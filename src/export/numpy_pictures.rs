//! The functions that a NumPy script calls for convolutions and poolings. A picture is an array of
//! rows, columns and channels.

use super::sentences::Sentences;
use crate::models::network::{ConvolutionSpec, Layer, Padding};

/// The arguments that follow the picture in `patches` and `spread`.
pub(super) fn kernel_arguments(spec: ConvolutionSpec) -> String {
    let [before, after] = spec.margins();
    match spec.padding {
        Padding::Valid => spec.kernel.to_string(),
        Padding::Same => format!("{}, pad=({before}, {after})", spec.kernel),
    }
}

/// Those of the way forward, then those of the way back, if `layers` call them.
pub(super) fn functions(layers: &[Layer], words: &Sentences) -> [Vec<String>; 2] {
    let Sentences { patches, spread, pool, winners, .. } = words;
    let patches = format!(
        r#"def patches(picture, side, pad=(0, 0)):
    """{patches}"""
    picture = np.pad(picture, [pad, pad, (0, 0)])
    height, width = (size - side + 1 for size in picture.shape[:2])
    squares = np.ndindex(side, side)
    return np.concatenate([picture[r : r + height, c : c + width] for r, c in squares], axis=2)
"#
    );
    let spread = format!(
        r#"def spread(blames, side, pad=(0, 0)):
    """{spread}"""
    height, width = blames.shape[:2]
    blames = blames.reshape(height, width, side, side, -1)
    picture = np.zeros((height + side - 1, width + side - 1, blames.shape[-1]))
    for r, c in np.ndindex(side, side):
        picture[r : r + height, c : c + width] += blames[:, :, r, c]
    return picture[pad[0] : picture.shape[0] - pad[1], pad[0] : picture.shape[1] - pad[1]]
"#
    );
    let pool = format!(
        r#"def pool(picture, side):
    """{pool}"""
    height, width = (size // side for size in picture.shape[:2])
    windows = picture[: height * side, : width * side].reshape(height, side, width, side, -1)
    return windows.max(axis=(1, 3))
"#
    );
    let to_winners = format!(
        r#"def to_winners(deltas, picture, side):
    """{winners}"""
    blames = np.zeros(picture.shape)
    for r, c, channel in np.ndindex(deltas.shape):
        window = picture[r * side : (r + 1) * side, c * side : (c + 1) * side, channel]
        down, across = divmod(window.argmax(), side)
        blames[r * side + down, c * side + across, channel] = deltas[r, c, channel]
    return blames
"#
    );
    let called = |layers: &[Layer], of_convolution, of_pooling| {
        let convolves = layers.iter().any(|layer| matches!(layer, Layer::Convolution(_)));
        let pools = layers.iter().any(|layer| matches!(layer, Layer::Pooling(_)));
        convolves.then_some(of_convolution).into_iter().chain(pools.then_some(of_pooling)).collect()
    };
    // The first layer passes nothing back.
    [called(layers, patches, pool), called(&layers[1..], spread, to_winners)]
}
