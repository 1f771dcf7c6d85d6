// The workers that share the starts: the page's own, and a helper for each other core.
import type { StartsReport } from "../../../../pkg/ardoise.js";
import { Engine } from "../../../engine/client";
import type { Answer, Args, Method } from "../../../engine/protocol";
import { call, perform, send } from "../../../state/engine";

/** Milliseconds. Drawing every report would take a core from the training. */
const BETWEEN_REPORTS = 150;

/** A report on all the starts, or nothing if they cannot be trained. */
type Listener = (report: StartsReport | undefined) => void;

interface Member {
  ask<M extends Method>(method: M, ...args: Args<M>): Promise<Answer<M> | undefined>;
  stop?(): void;
}

/** `onLost` is called if it cannot start, dies, or refuses. */
function helper(work: Promise<string | undefined>, onLost: () => void): Member {
  const engine = new Engine();
  engine.onCrash = () => {
    engine.stop();
    onLost();
  };
  const started = engine.start().catch(onLost);
  const ask = async (method: Method, ...args: unknown[]) => {
    const outcome = await engine.call({ method, args });
    if (outcome && "value" in outcome) return outcome.value;
    onLost();
  };
  const opened = work.then((text) => ask("openWork", text));
  return {
    ask: ((method, ...args) => opened.then(() => ask(method, ...args))) as Member["ask"],
    stop: () => started.then(() => engine.stop()),
  };
}

const longest = (reports: StartsReport[]) => Math.max(0, ...reports.map(({ epochs }) => epochs));

function joined(reports: StartsReport[]): StartsReport {
  const [epochs, starts] = [longest(reports), reports.flatMap(({ starts }) => starts)];
  const progress = reports.map((share) =>
    share.epochs < epochs ? Math.min(share.progress, 0.99) : share.progress,
  );
  const [best] = reports
    .flatMap(({ starts, best }) => (best === undefined ? [] : [starts[best]]))
    .sort((one, other) => (one.score?.error ?? 0) - (other.score?.error ?? 0));
  const { judgedOn } = reports[0];
  return {
    epochs,
    starts,
    judgedOn,
    progress: Math.min(...progress),
    best: best && starts.indexOf(best),
  };
}

/** One training of the starts. */
class Round {
  /** Empty until the starts are shared out. */
  members: Member[] = [];
  readonly reports = new Map<Member, StartsReport>();
  isCancelled = false;
  private resting = new Set<Member>();
  private shown = 0;

  constructor(public listener?: Listener) {}

  async work(member: Member) {
    const longestOfAll = () => longest([...this.reports.values()]);
    this.resting.delete(member);
    const report = await member.ask("continueStarts", longestOfAll());
    if (!report) return this.listener?.(undefined);
    this.reports.set(member, report);
    this.resting.add(member);
    for (const [other, { progress, epochs }] of this.reports) {
      const isBehind = progress < 1 || epochs < longestOfAll();
      if (isBehind && this.resting.has(other) && !this.isCancelled) this.work(other);
    }
    const isLast = this.resting.size === this.members.length;
    const isDue = isLast || performance.now() - this.shown > BETWEEN_REPORTS;
    if (!isDue || this.reports.size < this.members.length) return;
    this.shown = performance.now();
    this.listener?.(joined(this.members.flatMap((each) => this.reports.get(each) ?? [])));
  }

  abandon() {
    this.isCancelled = true;
    this.listener = undefined;
  }
}

export class Team {
  /** Called when a helper fails. The next training does without any, and ends the same. */
  onLost = () => {};
  private members: Member[] = [{ ask: call }];
  private cores = navigator.hardwareConcurrency || 1;
  private round = new Round();

  async train(epochs: number, isPatient: boolean, listener: Listener) {
    this.round.abandon();
    const round = new Round(listener);
    this.round = round;
    const count = (await call("startsWorkers", this.cores, epochs)) ?? 1;
    const isShared = round.listener && (await perform("shareStarts", epochs, isPatient, 0, count));
    if (!isShared || !round.listener) return round.listener?.(undefined);
    this.hire(count);
    round.members = this.members.slice(0, count);
    for (const [at, member] of round.members.entries()) {
      if (at > 0) member.ask("shareStarts", epochs, isPatient, at, count);
      round.work(member);
    }
  }

  /** The starts stay as they are, to be chosen from. */
  cancel() {
    this.round.isCancelled = true;
  }

  /** The member that holds a start, and the start's place in that member's share. */
  find(index: number) {
    let place = index;
    for (const member of this.round.members) {
      const share = this.round.reports.get(member)?.starts.length;
      if (share === undefined) return;
      if (place < share) return { member, place };
      place -= share;
    }
  }

  /** Nothing, while new starts are being set up. */
  adopt(index: number) {
    const found = this.find(index);
    return found?.member
      .ask("savedStart", found.place)
      .then((saved) => saved !== undefined && perform("adoptSavedStart", saved));
  }

  close() {
    this.dismiss();
    send("forgetStarts");
  }

  private hire(count: number) {
    if (count <= this.members.length) return;
    const work = call("startsDocument");
    while (this.members.length < count) {
      const member = helper(work, () => {
        if (!this.members.includes(member)) return;
        this.dismiss();
        this.cores = 1;
        this.onLost();
      });
      this.members.push(member);
    }
  }

  private dismiss() {
    this.round.abandon();
    this.round = new Round();
    for (const member of this.members.splice(1)) member.stop?.();
  }
}
