// The gallery, as the pad takes from it and puts back.
import { useComputed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { ImagesScene } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { imagesText } from "../../i18n/texts";
import { send } from "../../state/engine";
import { isAllowed, summary } from "../../state/frame";
import { propagate } from "../../state/walk";
import { Guard } from "../../ui/Guard";
import { IconButton } from "../../ui/Icon";
import { Advice } from "../../ui/Panel";
import type { PadProps } from "./DrawingPad";
import { Gallery } from "./Gallery";
import { chosenClass, currentClass, editPad, isPadLocked } from "./tools";

/** What can be done with the example that is on the pad. */
function SourceActions({ scene, pad }: PadProps) {
  const text = imagesText.value;
  if (!pad.value?.source) return null;
  const { row, label: oldLabel, changed, trains } = pad.value.source;
  const label = scene.counting ? pad.value.target : currentClass(scene);
  return (
    <>
      {changed || label !== oldLabel ? (
        <Guard control="data">
          <button
            type="button"
            title={text.replaceHint}
            onClick={() => editPad({ replace: label })}
          >
            {text.replace}
          </button>
        </Guard>
      ) : (
        <Guard control="learn">
          <IconButton
            icon="right"
            label={text.useNext}
            disabled={!trains}
            onClick={async () => (await send({ choose: row })) && propagate()}
          />
        </Guard>
      )}
      <Guard control="data">
        <IconButton icon="bin" label={text.deleteImage} onClick={() => editPad("delete")} />
      </Guard>
    </>
  );
}

export function EmptyClasses({ scene }: { scene: ImagesScene }) {
  const text = imagesText.value;
  const { classCounts } = summary.value;
  const empty = scene.classes.filter((_, index) => classCounts[index] === 0).map(nameOf);
  if (empty.length === 0 || !isAllowed("data")) return null;
  const isBare = empty.length === scene.classes.length;
  return <Advice>{isBare ? text.noImages : text.emptyClasses({ names: empty.join(", ") })}</Advice>;
}

export function PadGallery({ scene, pad }: PadProps) {
  const idOnPad = useComputed(() => pad.value?.source?.id).value;
  const rowOnPad = useComputed(() => pad.value?.source?.row).value;
  useLayoutEffect(() => {
    chosenClass.value = pad.peek()?.source?.label ?? chosenClass.peek();
  }, [idOnPad]);
  return (
    <Gallery
      scene={scene}
      shownRow={rowOnPad}
      onTake={isPadLocked(scene) ? undefined : (take) => editPad({ take })}
      actions={rowOnPad !== undefined && <SourceActions scene={scene} pad={pad} />}
    >
      <EmptyClasses scene={scene} />
    </Gallery>
  );
}
