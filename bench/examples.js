// The examples of the workloads: generated ones, and those that Ardoise ships.

export const repeat = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Seeded, uniform in [-1, 1). */
export function draws(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 31 - 1;
  };
}

const oneHot = (classes, label) => repeat(classes, (at) => Number(at === label));

export const xor = () => ({
  inputs: repeat(4, (row) => [row >> 1, row & 1]),
  targets: [[0], [1], [1], [0]],
});

/** Points of the square from -1 to 1, in rings of equal area. Two classes share one output. */
export function rings(rows, classes) {
  const draw = draws(1);
  const inputs = repeat(rows, () => [draw(), draw()]);
  const ring = ([x, y]) => Math.floor((Math.PI / 4) * (x * x + y * y) * classes);
  const labels = inputs.map((point) => Math.min(ring(point), classes - 1));
  const targets = labels.map((label) => (classes === 2 ? [label] : oneHot(classes, label)));
  return { inputs, targets };
}

/** Three classes at random: a network that learns them has a map full of boundaries. */
export const noise = (rows) => ({
  inputs: rings(rows, 3).inputs,
  targets: repeat(rows, (row) => oneHot(3, row % 3)),
});

/** Noisy copies of a random image for each class. No pixel is 0, so nobody gains by skipping some. */
export function images(rows, pixels, classes = 10) {
  const draw = draws(2);
  const originals = repeat(classes, () => repeat(pixels, draw));
  return {
    inputs: repeat(rows, (row) =>
      originals[row % classes].map((pixel) => 0.2 * pixel + 0.5 * draw()),
    ),
    targets: repeat(rows, (row) => oneHot(classes, row % classes)),
  };
}

async function inflated(url) {
  const { body } = await fetch(url);
  return new Response(body.pipeThrough(new DecompressionStream("deflate"))).bytes();
}

/** The first records of a file of digits, each `length` bytes and a label. */
function labelled(bytes, rows, length, pixelsOf) {
  const records = repeat(rows, (row) => [
    ...bytes.subarray(row * (length + 1)).slice(0, length + 1),
  ]);
  const targets = records.map((record) => oneHot(10, record.pop()));
  return { inputs: records.map((record) => record.flatMap(pixelsOf)), targets };
}

export async function smallDigits(rows) {
  const bytes = await inflated(new URL("../data/digits/digits.zlib", import.meta.url));
  return labelled(bytes, rows, 64, (level) => level / 16);
}

export async function handwriting(rows) {
  const bytes = await inflated(new URL("../data/mnist/mnist.zlib", import.meta.url));
  return labelled(bytes, rows, 392, (pair) => [(pair >> 4) / 15, (pair & 15) / 15]);
}

/** Every 50th French town, as 8,192 windows. `tokensOf` numbers the letters as Ardoise does. */
export async function towns(context, tokensOf) {
  const bytes = await inflated(new URL("../data/text/texts.zlib", import.meta.url));
  const [, ...all] = new TextDecoder().decode(bytes).split("\n\n")[0].split("\n");
  const some = all.filter((_, at) => at % 50 === 0).join("\n");
  const text = `${some.slice(0, 8191).trimEnd().padEnd(8191, "e")}\n`;
  const tokens = tokensOf(text);
  const data = { text, context, inputs: [], targets: [] };
  const blanks = repeat(context, () => 0);
  let window = blanks;
  for (const letter of text) {
    // Rare letters share the last token.
    const token = tokens.includes(letter) ? tokens.indexOf(letter) : tokens.length - 1;
    data.inputs.push(window);
    data.targets.push(oneHot(tokens.length, token));
    window = token === 0 ? blanks : [...window.slice(1), token];
  }
  return data;
}
