// What the random tests share. ARDOISE_SEQUENCES and ARDOISE_SEED choose a longer run.
import { Playground } from "ardoise";
import { draws } from "./draws.mjs";

export const SEQUENCES = Number(process.env.ARDOISE_SEQUENCES ?? 150);
export const FIRST_SEED = Number(process.env.ARDOISE_SEED ?? 0);
export const COMMANDS = 40;
const TABS = ["plane", "images", "table", "text", "sketch"];

/** A refusal is an answer like any other. Anything else that is thrown is a fault. */
export function unlessRefused(action) {
  try {
    return action();
  } catch (error) {
    if (typeof error.code !== "string") throw error;
    return undefined;
  }
}

/** Every board, as a new user finds it. */
export function freshDocument() {
  const playground = new Playground();
  playground.apply({ show: "images" });
  // The real digits would take most of the time, so only some sequences bring them back.
  playground.apply({ board: { images: { ready: "three-digits" } } });
  playground.apply({ show: "text" });
  playground.apply({ board: { text: { own: { text: "léa\nzoé\nun chat, deux chats\nbob" } } } });
  for (const layer of [0, 1]) playground.apply({ resizeLayer: { layer, size: 4 } });
  playground.noteKept(["text"]);
  for (const show of ["table", "sketch", "plane"]) playground.apply({ show });
  return playground.save();
}

const flat = (level) => Buffer.alloc(3072, level).toString("base64");
const burst = (at) => ({ record: { class: at % 2, photos: [flat(30 * at), flat(30 * at + 9)] } });

/** Each tab, and the kinds of work that chance would seldom get as far as training. */
const OPENINGS = [
  ...TABS.map((show) => [{ show }]),
  [
    { show: "images" },
    { board: { images: { ready: "bars" } } },
    { board: { images: { shares: { validation: 0, test: 0.2 } } } },
  ],
  [{ newBoard: "photos" }, ...[0, 1, 2, 3, 4, 5].map((at) => ({ board: { photos: burst(at) } }))],
  [{ show: "text" }, { insertLayer: { at: 1, layer: { kind: "attention", heads: 2 } } }],
  [{ show: "sketch" }, { board: { sketch: { load: "bump" } } }],
];

function opened(commands) {
  const playground = Playground.load(freshDocument());
  for (const command of commands) playground.apply(command);
  const text = playground.save();
  playground.free();
  return text;
}

/** Runs `sequence` for each seed on a new playground. A failure names the last commands in `log`. */
export function forEachSeed(sequence, count = SEQUENCES) {
  const starts = OPENINGS.map(opened);
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
    const [random, log] = [draws(seed), []];
    const playground = Playground.load(random.pick(starts));
    try {
      sequence(playground, random, log);
    } catch (cause) {
      const last = log.slice(-4).map((command) => JSON.stringify(command).slice(0, 300));
      throw new Error(`Seed ${seed}: ${cause.message}\nafter ${last}`, { cause });
    }
    playground.free();
  }
}
