"""Runs exported models in NumPy, IPython, Keras and ONNX Runtime, and compares them with Ardoise.

Usage: check.py FOLDER, where FOLDER holds one folder a case, written by cases.mjs.
"""

import contextlib
import csv
import io
import json
import os
import re
import runpy
import sys
from pathlib import Path

os.environ.setdefault("KERAS_BACKEND", "jax")

import nbformat
import numpy as np
import onnx
import onnxruntime
from IPython.core.inputtransformer2 import TransformerManager

TOLERANCE = 1e-5
MOST_EXAMPLES = 400


def gap(found, expected):
    """The largest difference: absolute, or relative for values above 1."""
    found, expected = np.array(found, float), np.array(expected, float)
    assert found.shape == expected.shape, (found.shape, expected.shape)
    return np.max(np.abs(found - expected) / np.maximum(1, np.abs(expected)))


def run_notebook(folder, is_whole):
    """Runs the cells as Jupyter reads them: all of them, or those before the first trial."""
    notebook = json.loads((folder / "network.ipynb").read_text("utf-8"))
    nbformat.validate(notebook)
    title, *cells = notebook["cells"]
    assert [cell["cell_type"] for cell in cells] == ["markdown", "code"] * (len(cells) // 2)
    names = {}
    for cell in cells[1::2]:
        if cell["source"].startswith(("example =", "for seed in")) and not is_whole:
            break
        code = TransformerManager().transform_cell(cell["source"])
        assert code == cell["source"] + "\n", "IPython found a command of its own"
        exec(code, names)
    return names


def run_script(folder, tool, name=None):
    if tool == "notebook":
        return run_notebook(folder, name == "__main__")
    return runpy.run_path(str(folder / f"network_{tool}.py"), run_name=name)


def run_onnx(session, columns, examples):
    names = session.get_modelmeta().custom_metadata_map
    feed = {}
    for name, kind, nothing in [("numbers", float, np.nan), ("texts", object, "")]:
        if name in names:
            cells = [[row[columns.index(c)] for c in json.loads(names[name])] for row in examples]
            feed[name] = np.array([[nothing if c is None else c for c in row] for row in cells], kind)
    return session.run(["outputs"], feed)[0]


def read_examples(folder, columns, texts):
    """Each example's own values, and what Ardoise makes of them."""
    with open(folder / "examples.csv", encoding="utf-8-sig", newline="") as file:
        header, *rows = list(csv.reader(file))[: MOST_EXAMPLES + 1]

    def text(cell):
        return cell.removeprefix("'")  # The quote keeps a spreadsheet from seeing a formula.

    def value(column, cell):
        return None if cell == "" else text(cell) if column in texts else float(cell)

    assert [text(name) for name in header[: len(columns)]] == columns
    examples = [[value(column, cell) for column, cell in zip(columns, row)] for row in rows]
    first = header.index("part") + 1
    has_answers = header[first].startswith("answer")
    answers = [text(row[first]) for row in rows] if has_answers else None
    return examples, [row[first + has_answers :] for row in rows], answers


def weights_of(script):
    if "model" in script:
        return [(w.reshape(-1, w.shape[-1]) if w.ndim > 2 else w).T for w in script["model"].get_weights()]
    return [script[k + str(n)] for n in range(1, 33) for k in "Wb" if k + str(n) in script]


def check_network(folder):
    onnx.checker.check_model(folder / "network.onnx", full_check=True)
    session = onnxruntime.InferenceSession(folder / "network.onnx")
    texts = json.loads(session.get_modelmeta().custom_metadata_map.get("texts", "[]"))
    columns = run_script(folder, "numpy")["COLUMNS"]
    examples, outputs, answers = read_examples(folder, columns, texts)
    gaps = {"onnx": gap(run_onnx(session, columns, examples), outputs)}

    for tool, expected in json.loads((folder / "expected.json").read_text()).items():
        script = run_script(folder, tool)
        gaps[tool] = gap([script["predict"](example) for example in examples], outputs)
        assert answers is None or [script["answer"](example) for example in examples] == answers
        # Run as a program, a script also learns from its first training example.
        with contextlib.redirect_stdout(io.StringIO()):
            script = run_script(folder, tool, "__main__")
        if expected:
            pairs = zip(weights_of(script), expected, strict=True)
            gaps[f"{tool} learns"] = np.max([gap(*pair) for pair in pairs])
    return gaps


def check_epochs(folder):
    """A plain model.fit must take Ardoise's own steps."""
    expected, script = json.loads((folder / "expected.json").read_text()), run_script(folder, "keras")
    inputs, targets = (np.array(expected[name], "float32") for name in ["inputs", "targets"])
    script["model"].fit(inputs, targets, epochs=expected["epochs"], verbose=0)
    pairs = zip(weights_of(script), expected["weights"], strict=True)
    return {"keras learns": np.max([gap(*pair) for pair in pairs])}


def check_neighbours(folder):
    script, code = run_script(folder, "numpy"), (folder / "network_numpy.py").read_text("utf-8")
    texts = [script["COLUMNS"][int(at)] for at in re.findall(r"example\[(\d+)\], labels=", code)]
    examples, outputs, answers = read_examples(folder, script["COLUMNS"], texts)
    gaps = {}
    for tool in ["numpy", "notebook"]:
        with contextlib.redirect_stdout(io.StringIO()):
            script = run_script(folder, tool, "__main__")
        assert answers is None or [script["answer"](example) for example in examples] == answers
        # For two classes, the table has only the share of the second.
        found = [script["predict"](example)[-len(outputs[0]) :] for example in examples]
        gaps[tool] = gap(found, outputs)
    return gaps


def check_text(folder):
    expected, gaps = json.loads((folder / "expected.json").read_text("utf-8")), {}
    for tool in ["numpy", "notebook"]:
        script = run_script(folder, tool)
        found = [(dict(script["next_tokens"](start)), chances) for start, chances in expected["chances"]]
        gaps[tool] = max(gap([mine[it] for it in chances], list(chances.values())) for mine, chances in found)
        assert expected.get("likeliest") in (None, script["generate"](temperature=0))
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            script = run_script(folder, tool, "__main__")
        assert len(set(printed.getvalue().split("\n")[:10])) > 1
        if "weights" in expected:
            pairs = zip(weights_of(script), expected["weights"], strict=True)
            gaps[f"{tool} learns"] = np.max([gap(*pair) for pair in pairs])
    return gaps


CHECKS = {"network": check_network, "epochs": check_epochs, "neighbours": check_neighbours, "text": check_text}


def main():
    folders = sorted(Path(sys.argv[1]).iterdir())
    failed = 0
    for folder in folders:
        gaps = CHECKS[folder.name.split(",")[0]](folder)
        passes = all(value <= TOLERANCE for value in gaps.values())
        failed += not passes
        figures = "  ".join(f"{tool} {value:.0e}" for tool, value in gaps.items())
        print("ok  " if passes else "FAIL", f"{folder.name:45}", figures, flush=True)
    print(f"{len(folders) - failed} passed, {failed} failed")
    sys.exit(failed > 0)


main()
