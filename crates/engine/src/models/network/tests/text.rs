//! Networks with an embedding, and with attention.

use super::gradients::assert_matches_finite_differences_on;
use super::pytorch::assert_matches_pytorch;
use super::*;

fn embedding(size: usize) -> LayerKind {
    LayerKind::Embedding(EmbeddingSpec { size, tokens: 3 })
}

fn attention(heads: usize) -> LayerKind {
    LayerKind::Attention(AttentionSpec { heads })
}

fn network(context: usize, kinds: &[LayerKind]) -> Result<Network, NetworkError> {
    let output = LayerSpec::new(3, Activation::Softmax);
    let specs: Vec<LayerSpec> = kinds.iter().map(|&kind| kind.into()).chain([output]).collect();
    Network::new(context, &specs, true, Initial::Glorot, 3)
}

#[test]
fn errors_gradients_and_training_match_pytorch() {
    assert_matches_pytorch(include_str!("../../../../../../tests/reference/text.json"), 7);
}

#[test]
fn gradients_match_finite_differences() {
    for (context, size, heads) in [(1, 1, 1), (3, 2, 1), (4, 6, 3), (7, 5, 5), (2, 12, 2)] {
        for kinds in [&[embedding(size)][..], &[embedding(size), attention(heads)]] {
            let network = network(context, kinds).unwrap();
            let token = |row: usize, at: usize| ((row + at * at) % 3) as f64;
            let windows: Vec<Vec<f64>> =
                (0..3).map(|row| (0..context).map(|at| token(row, at)).collect()).collect();
            let targets = [[1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.0, 1.0, 0.0]];
            let data = examples(Task::Classes, &windows, &targets);
            assert_matches_finite_differences_on(&network, Loss::CrossEntropy, &data);
        }
    }
}

#[test]
fn a_saved_network_opens_whole() {
    let network = network(4, &[embedding(6), attention(2)]).unwrap();
    let saved = serde_json::to_string(&network).unwrap();
    assert_eq!(crate::json::from_json::<Network>(&saved).unwrap(), network);
    assert_eq!(network.parameter_count(), 3 * 6 + (3 * 6 + 4 + 1) * 6 + (12 + 1) * 3);
}

#[test]
fn layers_out_of_place_are_refused() {
    let pooling = LayerKind::Pooling(PoolingSpec { window: 1 });
    for (kinds, refusal) in [
        (&[attention(1)][..], NetworkError::NeedsEmbedding),
        (&[embedding(4), attention(1), attention(1)], NetworkError::NeedsEmbedding),
        (&[embedding(4), embedding(4)], NetworkError::NeedsText),
        (&[embedding(4), pooling], NetworkError::NeedsPicture),
        (&[embedding(4), attention(3)], NetworkError::HeadCount { size: 4 }),
        (&[embedding(4), attention(0)], NetworkError::HeadCount { size: 4 }),
        (&[embedding(0)], NetworkError::EmbeddingSize { most: 128 }),
    ] {
        assert_eq!(network(2, kinds), Err(refusal));
    }
}

#[test]
fn a_step_in_pieces_leaves_the_same_bits() {
    let windows: Vec<_> =
        (0..30).map(|row| [row, row / 3, row / 9].map(|at| f64::from(at % 3))).collect();
    let data = examples(Task::Classes, &windows, &[[0.0, 1.0, 0.0]; 30]);
    let dense = LayerSpec::new(7, Activation::Relu).kind;
    for kinds in [&[embedding(6), dense][..], &[embedding(6), attention(2), dense]] {
        assert_same_bits_in_pieces(&network(3, kinds).unwrap(), &data);
    }
}
