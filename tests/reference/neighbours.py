"""Writes neighbours.json: what scikit-learn finds on random data, which has no ties."""

import itertools
import json
from pathlib import Path

import numpy as np
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.preprocessing import StandardScaler

TRAINING, ROWS = 61, 73
random = np.random.default_rng(1)
plain = random.normal(size=(ROWS, 5))
inputs = (plain * [1, 2, 0.5, 6, 3] + [0, 10, -3, 100, 0]).round(6)
values = (plain.sum(axis=1) + random.normal(size=ROWS)).round(6)
# Two classes and an odd k: no vote is tied either.
classes = (values > 0).astype(int)

runs = []
metrics = ["euclidean", "manhattan", "chebyshev"]
for k, metric, weighted, scaled in itertools.product([1, 7], metrics, [False, True], [False, True]):
    rows = StandardScaler().fit(inputs[:TRAINING]).transform(inputs) if scaled else inputs
    known, queries = rows[:TRAINING], rows[TRAINING:]
    options = dict(n_neighbors=k, metric=metric, weights="distance" if weighted else "uniform")
    classifier = KNeighborsClassifier(**options).fit(known, classes[:TRAINING])
    regressor = KNeighborsRegressor(**options).fit(known, values[:TRAINING])
    distances, neighbours = classifier.kneighbors(queries)
    errors = cross_val_score(
        regressor, known, values[:TRAINING], cv=LeaveOneOut(), scoring="neg_mean_absolute_error"
    )
    runs.append(
        {
            "settings": {"k": k, "metric": metric, "weighted": weighted, "scaled": scaled},
            "neighbours": neighbours.tolist(),
            "farthest": distances[:, -1].tolist(),
            "classes": classifier.predict(queries).tolist(),
            "values": regressor.predict(queries).tolist(),
            "validation_accuracy": classifier.score(queries, classes[TRAINING:]),
            "leave_one_out_error": -errors.mean(),
        }
    )

reference = {
    "inputs": inputs.tolist(),
    "classes": classes.tolist(),
    "values": values.tolist(),
    "training": TRAINING,
    "runs": runs,
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference, separators=(",", ":")) + "\n")
