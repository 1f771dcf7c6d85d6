"""Writes pictures.json: convolutions and poolings in PyTorch, in 64-bit numbers.

Run: python tests/reference/pictures.py
"""

import json
import warnings
from pathlib import Path

import torch
import torch.nn.functional as F

ACTIVATIONS = {
    "sigmoid": torch.sigmoid,
    "tanh": torch.tanh,
    "relu": torch.relu,
    "leaky-relu": F.leaky_relu,
    "identity": lambda sums: sums,
}
ROWS, BATCH, STEPS, CLASSES = 5, 3, 6, 3

torch.set_default_dtype(torch.float64)
torch.manual_seed(1)
warnings.filterwarnings("ignore", "Using padding='same' with even kernel")


def convolution(filters, kernel, activation, padding="valid"):
    settings = {"filters": filters, "kernel": kernel, "activation": activation, "padding": padding}
    return {"kind": "convolution", **settings}


def pooling(window):
    return {"kind": "pooling", "window": window}


def last_sums(layers, parameters, pictures):
    """Fills `parameters` on the first call. They are eighths, so that ties are exact in 32 bits too."""

    def of_layer(at, count, inputs):
        if at not in parameters:
            parameters[at] = (torch.randint(-4, 5, (count, inputs + 1)) / 8).requires_grad_()
        return parameters[at][:, :-1], parameters[at][:, -1]

    values = pictures.permute(0, 3, 1, 2)
    for at, layer in enumerate(layers):
        if layer["kind"] == "pooling":
            values = F.max_pool2d(values, layer["window"])
        else:
            count, side, channels = layer["filters"], layer["kernel"], values.shape[1]
            weights, biases = of_layer(at, count, side * side * channels)
            weights = weights.reshape(count, side, side, channels).permute(0, 3, 1, 2)
            sums = F.conv2d(values, weights, biases, padding=layer["padding"])
            values = ACTIVATIONS[layer["activation"]](sums)
    values = values.permute(0, 2, 3, 1).flatten(1)
    return F.linear(values, *of_layer(len(layers), CLASSES, values.shape[1]))


def flat(tensors):
    """Layer by layer, filter by filter: its weights, then its bias."""
    return [round(value, 8) for tensor in tensors for value in tensor.flatten().tolist()]


def case(shape, layers, levels=8, steps=STEPS, **options):
    training = {"loss": "cross-entropy", "rate": 0.02, "batch": BATCH, "order": "sequential"}
    pictures = torch.randint(0, levels + 1, (ROWS, *shape)) / levels
    targets, parameters = torch.eye(CLASSES)[torch.arange(ROWS) % CLASSES], {}

    def error_from(start):
        rows = slice(start, start + BATCH)
        return F.cross_entropy(last_sums(layers, parameters, pictures[rows]), targets[rows])

    error = error_from(0)
    error.backward()
    tensors = list(parameters.values())
    start, gradients = flat(tensors), flat(tensor.grad for tensor in tensors)

    if options.get("optimiser") == "adam":
        optimiser = torch.optim.Adam(tensors, training["rate"])
    else:
        optimiser = torch.optim.SGD(tensors, training["rate"], momentum=options.get("momentum", 0))
    for step in range(steps):
        optimiser.zero_grad()
        weights = torch.cat([tensor[:, :-1].flatten() for tensor in tensors])
        penalty = options.get("l1", 0) * weights.abs() + options.get("l2", 0) * weights**2 / 2
        (error_from(step % 2 * BATCH) + penalty.sum()).backward()
        optimiser.step()
    return {
        "shape": shape,
        "layers": [*layers, {"size": CLASSES, "activation": "softmax"}],
        "training": {**training, **options},
        "steps": steps,
        "inputs": pictures.flatten(1).tolist(),
        "targets": targets.tolist(),
        "start": start,
        "error": round(error.item(), 8),
        "gradients": gradients,
        "trained": flat(tensors),
    }


stack = [convolution(3, 3, "tanh", "same"), pooling(2), convolution(5, 2, "tanh")]
cases = [
    case([5, 7, 1], [convolution(1, 3, "tanh")]),
    case([4, 5, 3], [convolution(2, 2, "tanh", "same"), convolution(3, 4, "sigmoid", "same")]),
    case([2, 3, 2], [convolution(2, 1, "identity"), convolution(2, 5, "leaky-relu", "same")]),
    case([1, 7, 1], [convolution(5, 3, "tanh", "same"), convolution(2, 2, "tanh", "same")]),
    case([9, 8, 1], [convolution(9, 3, "relu"), pooling(2), convolution(6, 2, "relu"), pooling(2)]),
    # Black and white pixels make ties between patches that differ, and both edges are left over.
    case([8, 9, 1], [convolution(6, 2, "identity"), pooling(3)], levels=1, steps=1),
    case([6, 8, 2], [convolution(3, 2, "relu"), pooling(2)], levels=1, steps=1),
    case([7, 6, 3], [pooling(2), convolution(4, 3, "tanh")]),
    case([5, 6, 2], stack, optimiser="momentum", momentum=0.8, l1=0.02),
    case([5, 6, 2], stack, optimiser="adam", l2=0.1),
]

lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in cases)
text = f'{{"torch": "{torch.__version__}", "cases": [\n{lines}\n]}}\n'
Path(__file__).with_suffix(".json").write_text(text)
