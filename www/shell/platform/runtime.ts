// A learning platform's SCORM 1.2 run-time, which is an object named API in a window above ours.

interface Api {
  LMSInitialize(none: ""): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(none: ""): unknown;
  LMSFinish(none: ""): unknown;
  LMSGetLastError(): unknown;
}

/** A window of another site throws when it is looked at, and so may a platform's own code. */
function tried<T>(use: () => T) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function apiAbove(view: (Window & { API?: Api }) | null): Api | undefined {
  if (!view) return undefined;
  const own = tried(() => (view.API?.LMSInitialize ? view.API : undefined));
  return own ?? (view.parent === view ? undefined : apiAbove(view.parent));
}

/** The standard says "true", and some platforms `true`. */
const succeeds = (call: () => unknown) => String(tried(call)) === "true";

/** As HHHH:MM:SS. */
function timespan(milliseconds: number) {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (value: number) => String(Math.floor(value)).padStart(2, "0");
  return [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60].map(two).join(":");
}

export type Runtime = NonNullable<ReturnType<typeof connect>>;

/** Nothing, unless a platform says who the pupil is and what it has kept for them. */
export function connect() {
  const api = apiAbove(window) ?? apiAbove(top?.opener ?? null);
  if (!api) return undefined;
  // It is refused if the frame was reloaded within a session, which can still be read and written.
  tried(() => api.LMSInitialize(""));
  const read = (element: string) =>
    tried(() => {
      const value = String(api.LMSGetValue(element) ?? "");
      return Number(api.LMSGetLastError()) === 0 ? value : undefined;
    });
  const [id, bookmark] = [read("cmi.core.student_id"), read("cmi.suspend_data")];
  if (!id || bookmark === undefined) return undefined;

  const stored = new Map<string, string>();
  /** Says whether the platform has it all. One refusal does not hold the other values back. */
  const write = (values: [string, string][]) => {
    const news = values.filter(([element, value]) => stored.get(element) !== value);
    const taken = news.filter(([element, value]) =>
      succeeds(() => api.LMSSetValue(element, value)),
    );
    if (taken.length > 0 && !succeeds(() => api.LMSCommit(""))) {
      stored.clear();
      return false;
    }
    for (const [element, value] of taken) stored.set(element, value);
    return taken.length === news.length;
  };
  addEventListener("pagehide", () => {
    tried(() => api.LMSSetValue("cmi.core.session_time", timespan(performance.now())));
    tried(() => api.LMSFinish(""));
  });
  return { pupil: JSON.stringify([id, read("cmi.core.student_name")]), bookmark, read, write };
}
