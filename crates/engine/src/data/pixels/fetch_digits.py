"""Writes digits.zlib from the copy of the UCI digits that scikit-learn ships.

E. Alpaydin and C. Kaynak (1998), Optical Recognition of Handwritten Digits,
UCI Machine Learning Repository, CC BY 4.0.

Each of the 1,797 records is 64 counts from 0 to 16, row after row, then the digit.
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
