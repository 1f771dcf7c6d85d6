// The ways to add photos to the chosen class.
import { useRef } from "preact/hooks";
import type { PhotosScene } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { photosText } from "../../i18n/texts";
import { ClassMark } from "../../ui/ClassMark";
import { Detail } from "../../ui/Detail";
import { FileInput } from "../../ui/FileInput";
import { Icon } from "../../ui/Icon";
import { Menu, MenuItem } from "../../ui/Menu";
import { currentClass } from "../images/tools";
import { camera } from "./camera";
import { addFiles, inFolders } from "./files";
import { burst, releaseBurst, startBurst } from "./recording";

const isPress = ({ key }: KeyboardEvent) => key === " " || key === "Enter";

export function RecordButton({ scene }: { scene: PhotosScene }) {
  const text = photosText.value;
  const index = burst.value?.class ?? currentClass(scene);
  const count = burst.value?.photos.length;
  return (
    <button
      type="button"
      class={count === undefined ? "record" : "record recording"}
      data-control="add-image"
      disabled={typeof camera.value !== "object"}
      onPointerDown={({ button, currentTarget, pointerId }) => {
        if (button !== 0 || currentTarget.disabled) return;
        currentTarget.setPointerCapture(pointerId);
        startBurst(index, scene, true);
      }}
      onLostPointerCapture={releaseBurst}
      onKeyDown={(event) => {
        if (!isPress(event)) return;
        event.preventDefault();
        if (!event.repeat) startBurst(index, scene, true);
      }}
      onKeyUp={(event) => {
        if (!isPress(event)) return;
        event.preventDefault();
        releaseBurst();
      }}
      onBlur={releaseBurst}
      // A screen reader only clicks.
      onClick={({ detail }) => detail === 0 && !burst.peek() && startBurst(index, scene, false)}
      // A long touch would open it.
      onContextMenu={(event) => event.preventDefault()}
    >
      <span>{count === undefined ? text.hold : text.recording({ count })}</span>{" "}
      <ClassMark index={index} />
      <Detail>
        <b>{nameOf(scene.classes[index])}</b>
      </Detail>
    </button>
  );
}

const addChosen = (files: File[]) => addFiles(inFolders(files));

export function FilesMenu({ scene }: { scene: PhotosScene }) {
  const text = photosText.value;
  const choosers = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const name = nameOf(scene.classes[currentClass(scene)]);
  const items = [{ name: text.addTo({ name }), hint: text.dropHint }, text.folders];
  const button = (
    <>
      <Icon name="folder" />
      <span>{text.files}</span>
    </>
  );
  return (
    <>
      <Menu button={button} label={text.files} class="photo-files">
        {(close) =>
          items.map((item, at) => (
            <MenuItem
              key={at}
              {...item}
              onClick={() => {
                choosers[at].current?.click();
                close();
              }}
            />
          ))
        }
      </Menu>
      <FileInput field={choosers[0]} accept="image/*" takes="several" onFiles={addChosen} />
      <FileInput field={choosers[1]} takes="folder" onFiles={addChosen} />
    </>
  );
}
