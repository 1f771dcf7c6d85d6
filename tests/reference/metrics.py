"""Writes metrics.json: scikit-learn's ratios and ROC curve on seeded random answers."""

import json
from pathlib import Path

import numpy as np
from sklearn import metrics

random = np.random.default_rng(1)
# Class 3 is never predicted and class 4 never occurs, so some ratios are undefined.
truth = random.integers(0, 4, 60)
predicted = np.where((random.random(60) < 0.6) & (truth < 3), truth, random.integers(0, 3, 60))
labels = range(5)
precision, recall, f1, _ = metrics.precision_recall_fscore_support(
    truth, predicted, labels=labels, zero_division=np.nan
)
specificity = [metrics.recall_score(truth != label, predicted != label) for label in labels]

positive = random.random(50) < 0.4
scores = np.round(8 * (random.random(50) + 0.4 * positive)) / 16
false_rate, true_rate, _ = metrics.roc_curve(positive, scores, drop_intermediate=False)


def listed(values):
    return [None if np.isnan(value) else float(value) for value in values]


values = {
    "truth": truth.tolist(),
    "predicted": predicted.tolist(),
    "precision": listed(precision),
    "recall": listed(recall),
    "specificity": listed(specificity),
    "f1": listed(f1),
    "scored": list(zip(scores.tolist(), positive.tolist())),
    "roc": list(zip(false_rate.tolist(), true_rate.tolist())),
    "area": metrics.roc_auc_score(positive, scores),
}
Path(__file__).with_suffix(".json").write_text(json.dumps(values) + "\n")
