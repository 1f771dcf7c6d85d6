// The camera's frames: each is put to the models, and those of a burst are kept.
import { signal } from "@preact/signals";
import type { Photo, PhotosScene } from "../../../pkg/ardoise.js";
import { explain } from "../../i18n/refusals";
import { newGesture, sendQuietly } from "../../state/engine";
import { playing } from "../../state/frame";
import { notify } from "../../state/notices";
import { isAskingWhy } from "../../state/why";
import { shrink } from "./shrink";
import { editPhotos } from "./tools";

/** Milliseconds between two frames. */
const PERIOD = 100;
/** On a slow computer, answering every frame would leave no time to train. */
const REST_PER_WAIT = 3;
/** A click records a second, so quick clicks cannot put near copies on both sides of the test. */
const SHORTEST_BURST = 10;
const LONGEST_BURST = 100;

interface Burst {
  class: number;
  photos: Photo[];
  most: number;
  isHeld: boolean;
}

export const burst = signal<Burst>();

export function startBurst(index: number, { room, most }: PhotosScene, isHeld: boolean) {
  if (room === 0) return notify(() => explain({ code: "too-many-photos", most }));
  const begun = burst.peek() ?? { class: index, photos: [], most: Math.min(room, LONGEST_BURST) };
  burst.value = { ...begun, isHeld };
}

export function releaseBurst() {
  const now = burst.peek();
  if (now?.isHeld) burst.value = { ...now, isHeld: false };
}

/** As one edit, so that Undo takes back a whole burst. */
function keepBurst() {
  const now = burst.peek();
  burst.value = undefined;
  if (now?.photos.length) editPhotos({ record: { class: now.class, photos: now.photos } });
}

function record(photo: Photo) {
  const now = burst.peek();
  if (!now) return;
  const photos = [...now.photos, photo];
  burst.value = { ...now, photos };
  if (photos.length >= (now.isHeld ? now.most : Math.min(SHORTEST_BURST, now.most))) keepBurst();
}

/** Returns the way to stop, which says whether a burst under way is still for this work. */
export function followFrames(video: HTMLVideoElement, side: number) {
  const key = newGesture();
  let nextLook = 0;
  async function look(photo: Photo) {
    const start = performance.now();
    nextLook = Number.POSITIVE_INFINITY;
    await sendQuietly({ look: photo }, key);
    const end = performance.now();
    nextLook = playing.peek() ? end + REST_PER_WAIT * (end - start) : end;
  }
  const timer = setInterval(() => {
    if (video.readyState < video.HAVE_CURRENT_DATA) return;
    const photo = shrink(video, video.videoWidth, video.videoHeight, side);
    if (!photo) return;
    record(photo);
    // The reasons for an answer take longer than a frame, so they are about the last one.
    if (!isAskingWhy.peek() && performance.now() >= nextLook) look(photo);
  }, PERIOD);
  return (keeps: boolean) => {
    clearInterval(timer);
    if (keeps) keepBurst();
    burst.value = undefined;
    sendQuietly({ look: null }, key);
  };
}
