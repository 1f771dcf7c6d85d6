"""Writes shapley.json: Captum's exact Shapley values, averaged over the examples as baselines."""

import json
from pathlib import Path

import torch
from captum.attr import ShapleyValues

torch.manual_seed(1)
torch.set_default_dtype(torch.float64)
# The last three inputs are one category.
GROUPS = [0, 1, 2, 3, 4, 5, 5, 5]


def rows(count):
    """Rounded, so that some values are the same as the input's."""
    category = torch.nn.functional.one_hot(torch.randint(3, (count,)), 3)
    return torch.cat([(2 * torch.randn(count, 5)).round() / 2, category], dim=1)


def case(steps):
    hidden, last = torch.randn(6, 9).round(decimals=3), torch.randn(2, 7).round(decimals=3)

    def model(inputs):
        sums = inputs @ hidden[:, :-1].T + hidden[:, -1]
        outputs = (sums >= 0).double() if steps else sums.relu()
        return (outputs @ last[:, :-1].T + last[:, -1]).tanh()

    examples, asked = rows(20), rows(1)
    repeated, mask = asked.expand_as(examples), torch.tensor([GROUPS])
    effects = [
        ShapleyValues(model).attribute(repeated, examples, output, feature_mask=mask).mean(dim=0)
        for output in range(2)
    ]
    return {
        "layers": [hidden.tolist(), last.tolist()],
        "steps": steps,
        "examples": examples.tolist(),
        "input": asked[0].tolist(),
        "parts": [[0], [1], [2], [3], [4], [5, 6, 7]],
        "effects": [each[:6].tolist() for each in effects],
    }


cases = [case(steps=False), case(steps=True)]
Path(__file__).with_suffix(".json").write_text(json.dumps(cases, separators=(",", ":")) + "\n")
