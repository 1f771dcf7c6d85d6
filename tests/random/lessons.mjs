// What a teacher does in the lesson editor, and a pupil in the guide.
import { unlessRefused } from "./sequences.mjs";

const CONTROLS =
  "boards model data layers weights learn play rewind rate restart settings calculation".split(" ");
const TEXTS = ["", " ", "Why?", "*a* {step} \\", "<b>\n=1+1", "é👩‍🚀 ".repeat(200)];

/** Returns a function that makes an edit for the playground's draft as it is. */
export function lessonEditMaker({ below, between, chance, pick }) {
  const someOf = (items, share) => items.filter(() => chance(share));
  const question = (values) =>
    pick([
      {},
      { answer: 1 + below(3) },
      { freeText: true },
      { number: { value: below(3), within: between(0, 2) } },
      { number: { of: pick(values), within: between(0, 2), after: pick([undefined, 0, 3]) } },
    ]);
  const rewritten = (playground, id) => {
    const { goals, values } = playground.view("stepOutlook", id);
    const asked = question(values);
    const step = {
      id,
      shows: someOf(CONTROLS, 0.85),
      locked: someOf(CONTROLS, 0.15),
      goal: someOf(goals, 0.12),
      asksAfter: chance(0.7),
      ...asked,
    };
    const choices = asked.answer ? ["a", "b", pick(TEXTS)] : [];
    const [predict, task, observe] = [pick(TEXTS), pick(TEXTS), pick(TEXTS)];
    return { step: { step, words: { predict, choices, task, observe } } };
  };
  return (playground) => {
    const { id } = pick(playground.view("lessonOutline").steps);
    if (chance(0.4)) return rewritten(playground, id);
    const about = { title: pick(TEXTS), teaches: "", minutes: below(20), view: "full" };
    return pick([
      { addAfter: id },
      { addAfter: id },
      { remove: id },
      { move: { step: id, to: below(4) } },
      { startHere: id },
      { carryOn: id },
      { carryOn: id },
      { showStart: id },
      { try: id },
      pick(["takeBack", { about }]),
    ]);
  };
}

/** The same for a move in the lesson under way. */
export function lessonMoveMaker({ below, chance, pick }) {
  return (playground) => {
    const { at, done } = playground.view("lessonStanding");
    const step = chance(0.8) ? at : below(done.length + 1);
    const { choices, number } = playground.view("lessonOutline").steps[step] ?? {};
    const key = unlessRefused(() => playground.view("lessonKeys")[step]);
    const guess = choices ? { choice: below(4) } : number ? { number: below(3) } : undefined;
    const answer = (chance(0.5) && key) || guess || { text: pick(TEXTS) };
    return pick([
      { goTo: below(done.length + 1) },
      { goTo: at + 1 },
      { answer: { step, answer } },
      chance(0.3) ? "reset" : { answer: { step, answer } },
    ]);
  };
}
