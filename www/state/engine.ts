// How panels talk to the playground: `send` commands, `call` methods, and subscribe to views.
import { effect, type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Command, Refusal, Tab } from "../../pkg/ardoise.js";
import { Engine } from "../engine/client";
import type { Answer, Args, Call, Follows, Method } from "../engine/protocol";
import { explain } from "../i18n/refusals";
import { shellText, trainingText } from "../i18n/texts";
import { announce, dropTopic, notify } from "./notices";

export const engine = new Engine();

/** Milliseconds after which a wait is worth a word. */
const NOTICEABLE_WAIT = 400;

effect(() => {
  const delay = engine.delay.value;
  if (!delay) return dropTopic("delay");
  const cancel = { label: () => trainingText.value.cancel, run: () => engine.giveUp() };
  const action = delay === "preparing" ? cancel : undefined;
  const notice = {
    text: () => shellText.value.delays[delay],
    topic: "delay",
    lasting: true,
    action,
  };
  const timer = setTimeout(announce, NOTICEABLE_WAIT, notice);
  return () => clearTimeout(timer);
});

export type Attempt<T> = { value: T } | { refusal: Refusal } | undefined;

/** Puts away a copy of these boards, and says whether they may now be replaced. */
let keep: (tabs: Tab[]) => Promise<boolean> = async () => false;
let keeping: Promise<boolean> | undefined;

export function keepWith(keeper: typeof keep) {
  keep = keeper;
}

/** A call that would replace what the user made waits until that is kept, and so do later ones. */
async function inOrder(call: Call, key?: number) {
  if (keeping) await keeping;
  const outcome = await engine.call(call, key);
  if (!outcome || "value" in outcome || outcome.refusal.code !== "would-replace") return outcome;
  keeping ??= keep(outcome.refusal.tabs).finally(() => {
    keeping = undefined;
  });
  return (await keeping) ? engine.call(call, key) : undefined;
}

/** Runs a method once, and leaves a refusal to the caller. */
export const attempt = <M extends Method>(method: M, ...args: Args<M>) =>
  inOrder({ method, args }) as Promise<Attempt<Answer<M>>>;

function accepted<T>(outcome: Attempt<T>) {
  if (!outcome || "value" in outcome) return outcome;
  // Divergence has its own message, with a way out.
  if (outcome.refusal.code !== "diverged") notify(() => explain(outcome.refusal));
  return undefined;
}

/** Runs a method once. A refusal is shown to the user, and gives `undefined`. */
export const call = async <M extends Method>(method: M, ...args: Args<M>) =>
  accepted(await attempt(method, ...args))?.value;

/** Whether a method that has no answer was carried out. */
export const perform = async <M extends Method>(method: M, ...args: Args<M>) =>
  accepted(await attempt(method, ...args)) !== undefined;

/** Whether the last command was carried out, if it is an edit with an undo entry to itself. */
let lastEdit: Promise<boolean> | undefined;

/** Whether the command was carried out. Commands that share a gesture are undone together. */
export async function send(command: Command, gesture?: number) {
  const isShow = typeof command === "object" && "show" in command;
  // Undo and another board never wait for a long edit. Dropping it is all that Undo has to do.
  if ((isShow || command === "undo") && lastEdit && engine.isPreparingLast()) {
    engine.giveUp();
    if (!(await lastEdit) && !isShow) return true;
  }
  const done = perform("apply", command, gesture);
  lastEdit = typeof command === "object" && !isShow && gesture === undefined ? done : undefined;
  return done;
}

/** For a drag in which only the last value matters: it overtakes one that is still waiting. */
export async function sendLatest(command: Command, gesture: number) {
  lastEdit = undefined;
  const call: Call = { method: "apply", args: [command, gesture] };
  return accepted(await inOrder(call, gesture)) !== undefined;
}

/** The same, where a refusal is not worth a word. */
export const sendQuietly = (command: Command, key: number) =>
  engine.call({ method: "apply", args: [command] }, key);

let lastGesture = 0;
export const newGesture = () => ++lastGesture;

/** Calls `deliver` with a method's answer, now and in each frame where it may have changed. */
export function watch<M extends Method>(
  method: M,
  args: Args<M>,
  deliver: Deliver<M>,
  follows: Follows = "everything",
) {
  return engine.subscribe({ method, args, follows, deliver });
}

export type Deliver<M extends Method> = (answer?: Answer<M>) => void;

/** The answers that `follow` delivers, for as long as the method and its arguments stay the same. */
export function useAnswer<M extends Method>(
  method: M,
  args: Args<M> | undefined,
  follow: (args: Args<M>, deliver: Deliver<M>) => () => void,
): ReadonlySignal<Answer<M> | undefined> {
  const view = useSignal<Answer<M> | undefined>(undefined);
  useLayoutEffect(() => {
    const deliver: Deliver<M> = (answer) => {
      view.value = answer;
    };
    return args ? follow(args, deliver) : deliver();
  }, [method, JSON.stringify(args)]);
  return view;
}

/** A method's answer, kept up to date. Without `args`, or if refused, it is `undefined`. */
export const useView = <M extends Method>(
  method: M,
  args: Args<M> | undefined,
  follows?: Follows,
) => useAnswer(method, args, (args, deliver) => watch(method, args, deliver, follows));
