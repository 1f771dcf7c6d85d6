// Runs in Ardoise's page before its own code, and notes what happens there without changing it.

/** `saved` is the document to open, if not the first problem. */
export function installProbe(saved) {
  const probe = { frames: [], longTasks: [], repaints: [], delays: [], progress: [] };
  globalThis.probe = probe;
  /** The times of the oldest pointer move that is not sent yet, and not painted yet. */
  let [unsent, unpainted] = [];

  /** The request in flight. */
  let asked;
  probe.isQuiet = (time) => !asked && performance.now() - probe.answered > time;
  addEventListener(
    "click",
    (event) => event.isTrusted && Object.assign(probe, { clicked: event.timeStamp }),
    true,
  );

  function noteAnswer() {
    if (asked.isSave)
      probe.saveTime = (asked.goesOn ? probe.saveTime : 0) + performance.now() - asked.time;
    else if (!asked.isCheck) probe.answered = performance.now();
    asked = undefined;
  }

  function noteHelp() {
    probe.answered = performance.now();
  }

  const { postMessage } = Worker.prototype;
  /** The first to start is the page's own. */
  let engine;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.start) engine ??= this;
    if (this !== engine) {
      if (message.start) this.addEventListener("message", noteHelp);
      return postMessage.call(this, message, ...rest);
    }
    if (message.frame) {
      const { calls } = message.frame;
      // The page asks for these two by itself, so they answer no click.
      const isOnly = (name) => calls.length === 1 && calls[0].method === name;
      asked = {
        time: performance.now(),
        isSave: isOnly("savedWork") || isOnly("moreOfSavedWork"),
        goesOn: isOnly("moreOfSavedWork"),
        isCheck: isOnly("computesRightly"),
      };
    }
    if (message.start) {
      message.start.document = saved;
      this.addEventListener("message", ({ data }) => {
        if (data.frame) noteAnswer();
        const status = data.frame?.views.find((view) => view?.value?.revision !== undefined)?.value;
        if (status) probe.progress.push({ ...status, time: performance.now() });
        probe.progress.splice(1, probe.progress.length - 2);
      });
    } else if (message.frame?.calls.some(({ method }) => method === "apply")) {
      [unsent, unpainted] = [undefined, unpainted ?? unsent];
    }
    postMessage.call(this, message, ...rest);
  };

  addEventListener(
    "pointermove",
    (event) => {
      if (event.buttons) unsent ??= event.timeStamp;
    },
    true,
  );

  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
    putImageData.call(this, image, ...rest);
    if (image.width === 1 || !this.canvas.ariaLabel?.startsWith("Decision regions")) return;
    const cause = unpainted;
    unpainted = undefined;
    // A message posted in an animation frame arrives once that frame has been painted.
    requestAnimationFrame((frame) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        probe.firstMap ??= performance.now();
        if (!probe.recording) return;
        if (probe.repaints.at(-1) !== frame) probe.repaints.push(frame);
        if (cause !== undefined) probe.delays.push(performance.now() - cause);
      };
      port2.postMessage(undefined);
    });
  };

  new PerformanceObserver((list) => {
    probe.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });

  probe.start = () => {
    Object.assign(probe, { frames: [], longTasks: [], repaints: [], delays: [], progress: [] });
    probe.recording = true;
    requestAnimationFrame(function onFrame(time) {
      probe.frames.push(time);
      if (probe.recording) requestAnimationFrame(onFrame);
    });
  };

  probe.stop = () => {
    probe.recording = false;
    const { frames, longTasks, repaints, delays, progress } = probe;
    return { frames, longTasks, repaints, delays, progress };
  };
}
