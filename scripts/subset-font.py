"""Writes www/fonts/inter.woff2: Inter's Latin letters, with only the weights and features in use.

Needs `pip install fonttools brotli`, and `npm install` for the original.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

root = Path(__file__).parent.parent
package = root / "node_modules/@fontsource-variable/inter"
font = TTFont(package / "files/inter-latin-wght-normal.woff2", recalcTimestamp=False)
subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum", "mark", "ccmp"]))
subsetter.populate(unicodes=font.getBestCmap())
subsetter.subset(font)
instantiateVariableFont(font, {"wght": (400, 700)}).save(root / "www/fonts/inter.woff2")
(root / "www/fonts/LICENSE").write_bytes((package / "LICENSE").read_bytes())
