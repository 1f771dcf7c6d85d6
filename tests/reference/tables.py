"""Writes tables.json: how scikit-learn's default models do on the shipped tables, for
src/playground/tests/table/defaults.rs.

    npm run dev:build
    pip install scikit-learn pandas
    python tests/reference/tables.py

The ten splits are Ardoise's own, and inputs are standardised. Each figure is a mean over the test
rows: the accuracy, or half the squared error on a standardised target.
"""

import io
import json
import subprocess
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.exceptions import ConvergenceWarning
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.preprocessing import StandardScaler

TABLES = ["iris", "penguins", "wine", "breast-cancer", "flats", "biased-screening", "fair-screening"]
SPLITS = """
import { init, Playground } from "./lib/node.js";
await init();
const playground = new Playground();
playground.apply({ show: "table" });
playground.apply({ board: { table: { sample: process.argv[1] } } });
for (let seed = 1; seed <= 10; seed++) {
  playground.apply({ board: { table: { split: { ...playground.view("tableScene").split, seed } } } });
  const { task, inputNames } = playground.view("dataSummary");
  console.log(JSON.stringify([seed, task, inputNames.length, playground.view("tablePreparedCsv", {})]));
}
"""


def scores(seed, task, inputs, csv):
    table = pd.read_csv(io.StringIO(csv.lstrip("\ufeff")))
    train = (table["set"] == "train").to_numpy()
    x, y = table.iloc[:, 2 : 2 + inputs].to_numpy(), table.iloc[:, -1].to_numpy()
    x = StandardScaler().fit(x[train]).transform(x)
    if task == "values":
        models = [MLPRegressor(random_state=seed), KNeighborsRegressor()]
    else:
        models = [MLPClassifier(random_state=seed), KNeighborsClassifier()]
    for model in models:
        answers = model.fit(x[train], y[train]).predict(x[~train])
        yield np.mean((answers - y[~train]) ** 2 / 2 if task == "values" else answers == y[~train])


warnings.simplefilter("ignore", ConvergenceWarning)
lines = []
for name in TABLES:
    command = ["node", "--input-type=module", "--eval", SPLITS, name]
    splits = subprocess.check_output(command, cwd=Path(__file__).parents[2], encoding="utf-8")
    means = np.mean([list(scores(*json.loads(line))) for line in splits.splitlines()], axis=0)
    lines.append(json.dumps([name, *means.round(4).tolist()]))
Path(__file__).with_suffix(".json").write_text("[\n" + ",\n".join(lines) + "\n]\n")
