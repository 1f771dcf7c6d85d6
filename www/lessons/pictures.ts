// The menu's pictures, on a 64 × 32 grid. Each key lists the pens of views/lessons/menu.css.

const pairs = (numbers: number[]) =>
  numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));

const dots = (...spots: number[]) =>
  pairs(spots)
    .map(([x, y]) => `M${x} ${y}h0`)
    .join("");

const discs = (radius: number, ...spots: number[]) =>
  pairs(spots)
    .map(([x, y]) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`)
    .join("");

/** Rows are parted by spaces, and # is a filled square. */
const squares = (rows: string, left: number, top: number, side: number) =>
  rows
    .split(" ")
    .flatMap((row, y) =>
      [...row].map((mark, x) =>
        mark === "#" ? `M${left + x * side} ${top + y * side}h${side}v${side}h-${side}z` : "",
      ),
    )
    .join("");

function network(sizes: number[], left: number, pitch: number, spacing: number) {
  const columns = sizes.map((size, layer) =>
    Array.from({ length: size }, (_, at) => [
      left + layer * pitch,
      16 + (at - (size - 1) / 2) * spacing,
    ]),
  );
  const links = columns
    .slice(1)
    .flatMap((column, layer) =>
      column.flatMap((to) => columns[layer].map((from) => `M${from}L${to}`)),
    );
  return { soft: links.join(""), hollow: discs(spacing / 4 + 0.4, ...columns.flat(2)) };
}

const FOUR_BITS = ["## .#", ".. #.", "#. .#", "## ##", ".# .#", "#. ..", "## ..", ".# #."];
const tile = (rows: string, at: number) =>
  squares(rows, 7 + (at % 4) * 13.5, at < 4 ? 4.5 : 17.5, 5);

export const PICTURES: Record<string, Record<string, string>> = {
  "one-neuron": {
    "a wash": "M-20 0h42l20 32h-62z",
    "b wash": "M84 0H22l20 32h42z",
    "a dots": dots(10, 12, 18, 9, 15, 20, 24, 17, 22, 26, 30, 25),
    "b dots": dots(35, 7, 44, 6, 41, 15, 51, 12, 47, 23, 55, 20),
    ink: "M22 0l20 32",
  },
  xor: {
    "a wash": "M4 32L36 0h24L28 32z",
    "a dots": dots(23, 25, 41, 7),
    "b dots": dots(20, 7, 44, 25),
    ink: "M4 32L36 0M60 0L28 32",
  },
  "two-bits": { ...network([2, 2, 2], 12, 20, 14), "minus bold": "M47 9H37l3-3m-3 3l3 3" },
  "one-image": {
    ...network([4, 4, 2], 31, 13, 7),
    "hollow ink": squares("## ##", 5, 7, 9),
    solid: squares(".# .#", 5, 7, 9),
  },
  sixteen: {
    "hollow soft": FOUR_BITS.map((_, at) => tile("## ##", at)).join(""),
    solid: FOUR_BITS.map(tile).join(""),
  },
  digits: {
    "a solid": squares(".###. #...# #...# #...# .###.", 4, 7.5, 3.4),
    "b solid": squares("..#.. .##.. ..#.. ..#.. .###.", 23.5, 7.5, 3.4),
    "c solid": squares("##### ....# ...#. ..#.. .#...", 43, 7.5, 3.4),
  },
  rings: {
    "c wash": discs(15, 32, 16),
    hollow: discs(10, 32, 16),
    "b solid": discs(9.5, 32, 16),
    "a solid": discs(4.5, 32, 16),
    "c dots": dots(19.5, 16, 44.5, 16, 25, 5.6, 39, 5.6, 25, 26.4, 39, 26.4),
  },
  zones: {
    "a solid": "M7 9c8-9 22-4 19 3s-9 3-8 10-16 6-11-13z",
    "b solid": "M33 7c10-6 28 0 24 12S30 32 27 24s10-7 6-17z",
    "c solid": discs(4, 45, 16),
  },
  rate: {
    soft: "M12 1Q32 57 52 1",
    minus: "M16 11l28.5 7L23 23.3l14 4L31 29",
    "a dots": dots(16, 11, 44.5, 18, 23, 23.3, 37, 27.3, 31, 29),
  },
  overfitting: {
    soft: "M8 3v26h50",
    "a bold": "M11 5c3 16 12 21 45 21.5",
    "b bold": "M12 4c3 10 8 14 15 13S46 11 56 6",
  },
  activations: {
    soft: "M7 28h50",
    "a solid": "M9 27.3h7v.7H9zM19 26.5h7V28h-7zM29 24h7v4h-7zM39 18h7v10h-7zM49 4h7v24h-7z",
    ink: "M9 16c11 0 7-11 18-11",
  },
  sketch: {
    ink: "M8 12c-6 1-5 9 1 8s4-9-2-7M13 16q3-1 6 0M24 11.5c-7 0-6 10 0 9s5-9-1-8M35 4l.5 23 24-.5",
    "a bold": "M38 24c6 0 5-15 10-15s4 15 10 15",
  },
  prepare: {
    "a wash": "M9 4h46v6H9z",
    "b solid": "M21 16h11v6H21z",
    soft: "M9 4h46v24H9zM9 10h46M9 16h46M9 22h46M21 4v24M32 4v24M43 4v24",
    ink: "M12 13h6M12 19h4M12 25h5M24 13h5M24 25h3M35 13h2M35 19h5M35 25h4M46 13h6M46 19h4M46 25h6",
  },
  "false-alarms": {
    "a wash": "M4 27c10 0 12-21 20-21s10 21 20 21z",
    "b wash": "M22 27c10 0 12-17 19-17s9 17 19 17z",
    a: "M4 27c10 0 12-21 20-21s10 21 20 21",
    b: "M22 27c10 0 12-17 19-17s9 17 19 17",
    dashed: "M33 3v26",
  },
  "biased-data": {
    "a solid":
      discs(2.2, 10, 7, 19, 7, 28, 7, 37, 7, 10, 20, 19, 20, 28, 20, 37, 20) +
      [10, 19, 28, 37].map((x) => `M${x - 3.5} 14a3.5 4 0 0 1 7 0zm0 13a3.5 4 0 0 1 7 0z`).join(""),
    "b solid": `${discs(1.8, 53, 21.5)}M50.3 27a2.7 3 0 0 1 5.4 0z`,
  },
  "search-or-learn": {
    soft: "M32 3L14 11M32 3v8M32 3l18 8M14 11l-6 6m6-6v6m0-6l6 6M32 11l-6 6m6-6v6m0-6l6 6M50 11l-6 6m6-6v6m0-6l6 6M4 26h56",
    "a dots": dots(8, 26, 14, 26, 26, 26, 35, 26),
    "b dots": dots(21, 26, 41, 26, 45, 26, 54, 26),
    dots: dots(32, 3),
  },
  iris: {
    "a dots": dots(7, 26, 11, 23, 13, 27),
    "b dots": dots(24, 21, 29, 17, 31, 22, 35, 18),
    "c dots": dots(42, 11, 48, 13, 46, 6, 53, 8, 57, 5),
    dashed: discs(9, 36, 14),
    ink: "M34.5 12l3 3m0-3l-3 3",
  },
  symbols: {
    "a bold": "M12 24C-2 13 8 5 12 12c4-7 14 1 0 12z",
    "b bold": "M32 8l5 16-13-10h16L27 24z",
    "c bold": "M55 8a8 8 0 1 0 4 13c-7 1-9-8-4-13z",
  },
};
