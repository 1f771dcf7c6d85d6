// What the random tests share. ARDOISE_SEQUENCES and ARDOISE_SEED choose a longer run.
import { Playground } from "ardoise";
import { draws } from "./draws.mjs";

export const SEQUENCES = Number(process.env.ARDOISE_SEQUENCES ?? 150);
export const FIRST_SEED = Number(process.env.ARDOISE_SEED ?? 0);
export const COMMANDS = 40;
export const TABS = ["plane", "images", "table", "text", "sketch"];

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

/** Runs `sequence` for each seed on a new playground. A failure names the last commands in `log`. */
export function forEachSeed(sequence) {
  const start = freshDocument();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SEQUENCES; seed++) {
    const [playground, random, log] = [Playground.load(start), draws(seed), []];
    try {
      playground.apply({ show: random.pick(TABS) });
      sequence(playground, random, log);
    } catch (cause) {
      const last = JSON.stringify(log.slice(-4));
      throw new Error(`Seed ${seed}: ${cause.message}\nafter ${last}`, { cause });
    }
    playground.free();
  }
}
