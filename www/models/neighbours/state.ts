// What the neighbours' panels share. The engine works it out only while one of them is shown.
import { computed, signal } from "@preact/signals";
import type { NeighbourSettings } from "../../../pkg/ardoise.js";
import { newGesture, sendLatest } from "../../state/engine";
import { activity, choices, steady, summary } from "../../state/frame";
import { whileShown } from "../../state/whileShown";

/** The engine's own limit. */
export const LARGEST_K = 1000;
/** Rows listed after the voters, and added by each "Show more". */
export const PAGE = 25;

export const settings = steady(() => choices.value.neighbours as Required<NeighbourSettings>);

export const areSettingsLocked = computed(
  () => activity.value?.locked.includes("settings") ?? false,
);

type Settings = Required<NeighbourSettings>;

/** What was last sent, until the engine has answered. A quick second change builds on it. */
let sent: Settings | undefined;

export async function changeSettings(
  change: NeighbourSettings | ((now: Settings) => NeighbourSettings),
  gesture = newGesture(),
) {
  const now = sent ?? settings.peek();
  const wanted = { ...now, ...(typeof change === "function" ? change(now) : change) };
  sent = wanted;
  await sendLatest({ setNeighbours: wanted }, gesture);
  if (sent === wanted) sent = undefined;
}

/** Never past the ends, however quickly it is asked for. */
export const stepK = (by: number, most = largestK.peek()) =>
  changeSettings(({ k }) => ({ k: Math.max(Math.min(k + by, Math.max(most, k)), 1) }));

export const largestK = computed(() => Math.min(Math.max(summary.value.counts[0], 1), LARGEST_K));

export const rowsBeyond = signal(PAGE);
const outcome = whileShown("queryReport", () => [rowsBeyond.value]);

export const report = steady(() =>
  outcome.value && "report" in outcome.value ? outcome.value.report : undefined,
);
export const refusal = steady(() =>
  outcome.value && "refusal" in outcome.value ? outcome.value.refusal : undefined,
);

const latestScores = whileShown("neighbourScores", () => []);
export const neighbourScores = steady(() => latestScores.value);

/** The rank, from 1, whose distance the calculation works out. */
const wantedRank = signal(1);
export const chosenRank = computed(() => Math.min(wantedRank.value, summary.value.counts[0]));

const latestWorking = whileShown("distanceWorking", () => [wantedRank.value]);
export const working = steady(() => latestWorking.value);

export function chooseRank(rank: number) {
  wantedRank.value = rank;
}
