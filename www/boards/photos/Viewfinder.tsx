// What is put to the models: the camera's picture, or an example.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PhotosScene } from "../../../pkg/ardoise.js";
import { photosText } from "../../i18n/texts";
import { openWork } from "../../state/autosave";
import { send } from "../../state/engine";
import { board, choices } from "../../state/frame";
import { simpleView } from "../../state/view";
import { isAskingWhy } from "../../state/why";
import { Icon, IconButton } from "../../ui/Icon";
import { Thumbnail } from "../../ui/Thumbnail";
import { camera, devices, nextCamera, settingsOf, startCamera, stopCamera } from "./camera";
import { burst, followFrames } from "./recording";

const CAMERA = "M1.5 5h3L6 3h4l1.5 2h3v8h-13zM8 6.5a2.3 2.3 0 100 4.6 2.3 2.3 0 000-4.6";

const Seen = () => <Thumbnail values={choices.value.query ?? undefined} />;

function Live({ stream, side }: { stream: MediaStream; side: number }) {
  const text = photosText.value;
  const video = useRef<HTMLVideoElement>(null);
  useLayoutEffect(() => {
    if (!video.current) return;
    video.current.srcObject = stream;
    const [stop, work] = [followFrames(video.current, side), openWork.peek().id];
    return () => stop(board.peek() === "photos" && openWork.peek().id === work);
  }, [stream]);
  const facesUser = settingsOf(stream).facingMode !== "environment";
  return (
    <>
      <video ref={video} class={facesUser ? "mirrored" : ""} autoplay muted playsInline />
      <span class="small-grid" role="img" aria-label={text.smallGrid} title={text.smallGrid}>
        <Seen />
      </span>
      {isAskingWhy.value && <small class="held-frame">{text.heldFrame}</small>}
      <span class="camera-tools">
        {devices.value.length > 1 && (
          <IconButton icon="restart" label={text.otherCamera} onClick={() => nextCamera(stream)} />
        )}
      </span>
    </>
  );
}

/** An example that is on display would hide the camera's frames from the models. */
async function turnOn(isShowing: boolean) {
  if (isShowing) await send({ query: null });
  if (board.peek() === "photos" && !document.hidden) await startCamera();
}

/** On only while the viewfinder is in sight, for one piece of work, and until an example is chosen. */
function useCameraWhileOpen(isOwn: boolean, isShowing: boolean) {
  useLayoutEffect(() => {
    const onHide = () => document.hidden && stopCamera();
    document.addEventListener("visibilitychange", onHide);
    return () => {
      document.removeEventListener("visibilitychange", onHide);
      stopCamera();
    };
  }, [isOwn, openWork.value.id]);
  useLayoutEffect(() => void (isShowing && camera.peek() !== "off" && stopCamera()), [isShowing]);
}

export function Viewfinder({ scene, isShowing }: { scene: PhotosScene; isShowing: boolean }) {
  const text = photosText.value;
  const [isOwn, now] = [scene.set === "own", camera.value];
  useCameraWhileOpen(isOwn, isShowing);
  const isBare = now === "off" && !isShowing;
  const label = now === "off" ? text.turnOn : text.turnOff;
  return (
    <div class={`viewfinder ${burst.value ? "recording" : ""} ${isBare ? "bare" : ""}`}>
      {typeof now === "object" && <Live stream={now} side={scene.side} />}
      {now === "off" && isShowing && <Seen />}
      {now === "starting" && <small role="status">{text.starting}</small>}
      {isBare && !isOwn && <small>{simpleView.value ? text.tryOne : text.pickOne}</small>}
      {isOwn && (
        <button
          type="button"
          class={isBare ? "camera-switch" : "camera-switch icon-button"}
          aria-label={label}
          title={label}
          onClick={() => (now === "off" ? turnOn(isShowing) : stopCamera())}
        >
          {now === "off" ? <Icon path={CAMERA} /> : <Icon name="close" />}
          {isBare && label}
        </button>
      )}
    </div>
  );
}
