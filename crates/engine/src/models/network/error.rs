use serde::Serialize;
use tsify::Tsify;

/// Layers and neurons are counted from 0.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum NetworkError {
    #[error("a network needs from 1 to {most} inputs")]
    InputCount { most: usize },
    #[error("a network needs from 1 to {most} layers")]
    LayerCount { most: usize },
    #[error("a layer needs from 1 to {most} neurons")]
    LayerSize { most: usize },
    #[error("a network can have at most {most} weights")]
    TooManyWeights { most: usize },
    #[error("a convolution needs from 1 to {most} filters")]
    FilterCount { most: usize },
    #[error("a kernel must be from 1 to {most} wide")]
    KernelSize { most: usize },
    #[error("a pooling window must be at least 1 wide")]
    EmptyWindow,
    #[error(
        "a kernel or window of {side} x {side} does not fit in a picture of {height} x {width}"
    )]
    PictureTooSmall { side: usize, height: usize, width: usize },
    #[error(
        "convolution and pooling read pictures: the data needs a shape, and they must come before any dense layer"
    )]
    NeedsPicture,
    #[error("the layers of a network can have at most {most} outputs in all")]
    TooManyOutputs { most: usize },
    #[error("a network can take at most {most} multiplications for an example")]
    TooManyMultiplications { most: usize },
    #[error("this does not apply to this kind of layer")]
    OtherKindOfLayer,
    #[error("a filter of this layer has {count} weights")]
    FilterWeights { count: usize },
    #[error("a classic filter needs a kernel at least {least} wide")]
    KernelTooSmall { least: usize },
    #[error("the network is made for pictures of another shape")]
    OtherPictures,
    #[error("an embedding reads the tokens of a text, and is the first layer")]
    NeedsText,
    #[error(
        "a network for a text starts with an embedding of its tokens, and ends with a softmax over them"
    )]
    TextNetwork,
    #[error("attention comes straight after the embedding")]
    NeedsEmbedding,
    #[error("an embedding gives each token from 1 to {most} numbers")]
    EmbeddingSize { most: usize },
    #[error("the number of heads must divide the embedding's size, {size}")]
    HeadCount { size: usize },
    #[error("the weights of layer {layer} must be {neurons} rows of {inputs} numbers")]
    WeightShape { layer: usize, neurons: usize, inputs: usize },
    #[error("layer {layer} needs {neurons} biases")]
    BiasShape { layer: usize, neurons: usize },
    #[error("weights and biases must be finite 32-bit numbers")]
    WeightNotFinite,
    #[error("initial weights must be finite, with low no greater than high")]
    InitialRange,
    #[error("softmax can only be the activation of the whole last layer, which must be dense")]
    SoftmaxPlace,
    #[error("there is no such layer, neuron or weight")]
    NotInNetwork,
    #[error("the output layer must stay last")]
    OutputLayer,
    #[error("this network has no biases")]
    NoBias,
    #[error("a cut link stays at 0")]
    LinkCut,
    #[error("cross-entropy needs sigmoid or softmax outputs")]
    LossNeedsProbabilities,
    #[error("the learning rate must be a finite number, 0 or more")]
    RateRange,
    #[error("a batch needs at least one example")]
    BatchRange,
    #[error("with this network, a batch can hold at most {most} examples")]
    BatchTooLarge { most: usize },
    #[error("momentum must be at least 0 and less than 1")]
    MomentumRange,
    #[error("decay must be a finite number, 0 or more")]
    DecayRange,
    #[error("l1 and l2 must be finite numbers, 0 or more")]
    PenaltyRange,
    #[error("the saved state of training is out of range")]
    TrainerState,
    #[error("the examples have {inputs} inputs and {outputs} targets, unlike the network")]
    ExamplesMismatch { inputs: usize, outputs: usize },
    #[error("there are no examples to train on")]
    NoExamples,
    #[error("learning needs a batch that has just been propagated")]
    NotPropagated,
    #[error("training diverged: a weight would become infinite or NaN; try a lower rate")]
    Diverged,
}

pub(super) type Result<T = ()> = std::result::Result<T, NetworkError>;

pub(super) fn require(holds: bool, otherwise: NetworkError) -> Result {
    if holds { Ok(()) } else { Err(otherwise) }
}
