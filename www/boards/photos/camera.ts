// The camera: turning it on and off, and saying why it will not start.
import { signal } from "@preact/signals";

export type Trouble = "insecure" | "refused" | "missing" | "busy" | "lost";

export const camera = signal<"off" | "starting" | MediaStream>("off");
export const trouble = signal<Trouble>();
/** The ids of the cameras, which a browser only gives once one is allowed. */
export const devices = signal<string[]>([]);

const TROUBLES: Record<string, Trouble> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  OverconstrainedError: "missing",
};

/** Counts the requests, so that one that is granted after it was given up is known. */
let latest = 0;

function release(stream: MediaStream) {
  for (const track of stream.getTracks()) track.stop();
}

export function stopCamera(why?: Trouble) {
  latest++;
  const stream = camera.peek();
  if (typeof stream === "object") release(stream);
  [camera.value, trouble.value] = ["off", why];
}

export const settingsOf = (stream: MediaStream) => stream.getVideoTracks()[0].getSettings();

export async function startCamera(deviceId?: string) {
  stopCamera();
  if (!navigator.mediaDevices?.getUserMedia) {
    return stopCamera(isSecureContext ? "missing" : "insecure");
  }
  const request = latest;
  camera.value = "starting";
  try {
    const video = { width: 640, height: 480, ...(deviceId && { deviceId: { exact: deviceId } }) };
    const stream = await navigator.mediaDevices.getUserMedia({ video });
    if (request !== latest) return release(stream);
    stream.getVideoTracks()[0].onended = () => stopCamera("lost");
    camera.value = stream;
    const all = await navigator.mediaDevices.enumerateDevices().catch(() => []);
    devices.value = all.filter(({ kind }) => kind === "videoinput").map((one) => one.deviceId);
  } catch (error) {
    if (request === latest) stopCamera(TROUBLES[(error as Error).name] ?? "busy");
  }
}

export function nextCamera(stream: MediaStream) {
  const all = devices.peek();
  return startCamera(all[(all.indexOf(settingsOf(stream).deviceId ?? "") + 1) % all.length]);
}
