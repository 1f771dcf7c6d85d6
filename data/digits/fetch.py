"""Writes digits.zlib from the copy of the UCI digits that scikit-learn ships.

Needs: pip install scikit-learn
"""

import zlib
from pathlib import Path

import numpy as np
from sklearn.datasets import load_digits

digits = load_digits()
records = np.column_stack([digits.data, digits.target]).astype(np.uint8)
# Matches are rare and short in this data, so favouring plain Huffman codes packs it tighter.
packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
Path(__file__).with_name("digits.zlib").write_bytes(packer.compress(records.tobytes()) + packer.flush())
