"""Writes network.json: errors, gradients and trained weights from PyTorch, in 64-bit numbers.

Run: python tests/reference/network.py
"""

import json
from pathlib import Path

import torch
import torch.nn.functional as F

ACTIVATIONS = {
    "sigmoid": torch.sigmoid,
    "tanh": torch.tanh,
    "relu": torch.relu,
    "leaky-relu": F.leaky_relu,
    "identity": lambda sums: sums,
    "softmax": lambda sums: torch.softmax(sums, dim=1),
}
SIZES = [3, 5, 2, 3]
ROWS, BATCH, STEPS = 7, 3, 12

torch.set_default_dtype(torch.float64)
torch.manual_seed(1)


def draw(*shape):
    return torch.randint(-100, 101, shape) / 100


INPUTS = draw(ROWS, SIZES[0]) * 2
TARGETS = torch.eye(SIZES[-1])[torch.arange(ROWS) % SIZES[-1]]
START = [(draw(size, inputs), draw(size)) for inputs, size in zip(SIZES, SIZES[1:])]


def flat(tensors):
    """Layer by layer, neuron by neuron: its weights, then its bias."""
    rows = [torch.cat([weights, biases[:, None]], dim=1).flatten() for weights, biases in tensors]
    return [round(value, 8) for value in torch.cat(rows).tolist()]


def mean_error(layers, activations, loss, rows):
    outputs, targets = INPUTS[rows], TARGETS[rows]
    for (weights, biases), activation in zip(layers, activations):
        sums = F.linear(outputs, weights, biases)
        outputs = ACTIVATIONS[activation](sums)
    if loss == "squared":
        total = F.mse_loss(outputs, targets, reduction="sum") / 2
    elif loss == "absolute":
        total = F.l1_loss(outputs, targets, reduction="sum")
    elif activations[-1] == "softmax":
        total = F.cross_entropy(sums, targets, reduction="sum")
    else:
        total = F.binary_cross_entropy_with_logits(sums, targets, reduction="sum")
    return total / len(targets)


def case(hidden, last, loss, **options):
    training = {"loss": loss, "rate": 0.05, "batch": BATCH, "order": "sequential", **options}
    activations = [hidden, hidden, last]
    layers = [[part.clone().requires_grad_() for part in layer] for layer in START]
    weights, biases = zip(*layers)
    groups = [{"params": weights, "weight_decay": options.get("l2", 0)}, {"params": biases}]
    if options.get("optimiser") == "adam":
        optimiser = torch.optim.Adam(groups, lr=training["rate"])
    else:
        optimiser = torch.optim.SGD(groups, training["rate"], momentum=options.get("momentum", 0))
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda epoch: 1 / (1 + options.get("decay", 0) * epoch)
    )

    error = mean_error(layers, activations, loss, slice(0, BATCH))
    error.backward()
    gradients = flat([[part.grad for part in layer] for layer in layers])

    starts = range(0, ROWS, BATCH)
    for _ in range(STEPS // len(starts)):
        for start in starts:
            optimiser.zero_grad()
            penalty = options.get("l1", 0) * sum(matrix.abs().sum() for matrix in weights)
            (mean_error(layers, activations, loss, slice(start, start + BATCH)) + penalty).backward()
            optimiser.step()
        schedule.step()
    return {
        "activations": activations,
        "training": training,
        "error": round(error.item(), 8),
        "gradients": gradients,
        "trained": flat(layers),
    }


cases = [
    case(name, name, loss)
    for name in ACTIVATIONS
    if name != "softmax"
    for loss in ["squared", "absolute"]
]
cases += [case("tanh", "softmax", loss) for loss in ["squared", "absolute", "cross-entropy"]]
cases += [case("leaky-relu", "sigmoid", "cross-entropy")]
cases += [
    case("tanh", "softmax", "cross-entropy", **optimiser, **extra)
    for optimiser in [{}, {"optimiser": "momentum", "momentum": 0.8}, {"optimiser": "adam"}]
    for extra in [{"decay": 0.5}, {"l1": 0.02}, {"l2": 0.1}]
]

head = {
    "torch": torch.__version__,
    "sizes": SIZES,
    "steps": STEPS,
    "inputs": INPUTS.tolist(),
    "targets": TARGETS.tolist(),
    "start": flat(START),
}
lines = ",\n".join(json.dumps(each) for each in cases)
Path(__file__).with_suffix(".json").write_text(f'{json.dumps(head)[:-1]}, "cases": [\n{lines}\n]}}\n')
