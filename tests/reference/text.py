"""Writes text.json: embeddings and attention in PyTorch, in 64-bit numbers.

Run: python tests/reference/text.py
"""

import json
from pathlib import Path

import torch
import torch.nn.functional as F

ROWS, BATCH, STEPS, HIDDEN = 5, 3, 6, 3

torch.set_default_dtype(torch.float64)
torch.manual_seed(1)


def last_sums(parameters, windows, heads):
    """Each tensor has a row for each neuron: its weights, then its bias."""
    embedding, *attention, hidden, output = parameters
    values = F.embedding(windows, embedding[:, :-1].T)
    if attention:
        size, own = values.shape[2], values[:, -1]
        query, key, value, position, bias = attention[0].split([size] * 3 + [values.shape[1], 1], 1)
        tokens = values + position.T
        split = lambda each: each.unflatten(2, (heads, -1)).transpose(1, 2)
        mix = F.scaled_dot_product_attention(
            split(F.linear(tokens[:, -1:], query)),
            split(F.linear(tokens, key)),
            split(F.linear(tokens, value, bias[:, 0])),
        )
        values = torch.cat([mix.flatten(1), own], 1)
    values = torch.tanh(F.linear(values.flatten(1), hidden[:, :-1], hidden[:, -1]))
    return F.linear(values, output[:, :-1], output[:, -1])


def flat(tensors):
    return [round(value, 8) for tensor in tensors for value in tensor.flatten().tolist()]


def case(tokens, context, size, heads=0, **options):
    training = {"loss": "cross-entropy", "rate": 0.02, "batch": BATCH, "order": "sequential"}
    windows, answers = torch.randint(tokens, (ROWS, context)), torch.randint(tokens, (ROWS,))
    layers, shapes = [{"kind": "embedding", "size": size, "tokens": tokens}], [(size, tokens)]
    if heads:
        layers.append({"kind": "attention", "heads": heads})
        shapes.append((size, 3 * size + context))
    layers += [{"size": HIDDEN, "activation": "tanh"}, {"size": tokens, "activation": "softmax"}]
    shapes += [(HIDDEN, size * (2 if heads else context)), (tokens, HIDDEN)]
    tensors = [torch.randint(-4, 5, (count, inputs + 1)) / 8 for count, inputs in shapes]
    tensors[0][:, -1] = 0  # An embedding has no bias.
    tensors = [tensor.requires_grad_() for tensor in tensors]

    def error_from(start):
        rows = slice(start, start + BATCH)
        return F.cross_entropy(last_sums(tensors, windows[rows], heads), answers[rows])

    error = error_from(0)
    error.backward()
    start, gradients = flat(tensors), flat(tensor.grad for tensor in tensors)
    if options.get("optimiser") == "adam":
        optimiser = torch.optim.Adam(tensors, training["rate"])
    else:
        optimiser = torch.optim.SGD(tensors, training["rate"], momentum=options.get("momentum", 0))
    for step in range(STEPS):
        optimiser.zero_grad()
        error_from(step % 2 * BATCH).backward()
        optimiser.step()
    return {
        "shape": [1, 1, context],
        "layers": layers,
        "training": {**training, **options},
        "steps": STEPS,
        "inputs": windows.tolist(),
        "targets": torch.eye(tokens)[answers].tolist(),
        "start": start,
        "error": round(error.item(), 8),
        "gradients": gradients,
        "trained": flat(tensors),
    }


cases = [
    case(tokens=3, context=1, size=1),
    case(tokens=4, context=7, size=5, optimiser="adam"),
    case(tokens=5, context=1, size=2, heads=1),
    case(tokens=5, context=3, size=3, heads=1),
    case(tokens=6, context=5, size=6, heads=2, optimiser="momentum", momentum=0.8),
    case(tokens=4, context=4, size=5, heads=5),
    case(tokens=7, context=6, size=8, heads=2, optimiser="adam"),
]

lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in cases)
text = f'{{"torch": "{torch.__version__}", "cases": [\n{lines}\n]}}\n'
Path(__file__).with_suffix(".json").write_text(text)
