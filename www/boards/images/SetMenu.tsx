// The ready sets of the Images tab, which are on two boards.
import type { BoardEdit, ImageSet, PhotoSet } from "../../../pkg/ardoise.js";
import { imagesText, photosText, planeText } from "../../i18n/texts";
import { newGesture, send } from "../../state/engine";
import { board } from "../../state/frame";
import { Menu, MenuItem } from "../../ui/Menu";
import { chosenClass, chosenTool } from "./tools";

const SETS: ImageSet[] = [
  "one-image",
  "sixteen",
  "bars",
  "three-digits",
  "handwritten",
  "mnist",
  "own",
];
const PHOTO_SETS = ["own", "usual"] as const;

/** The generated sets have one line in the menu. */
export const photoKind = (set: PhotoSet) => (set === "own" ? "own" : "usual");

export async function openSet(edit: BoardEdit) {
  const [kind, gesture] = ["photos" in edit ? "photos" : "images", newGesture()] as const;
  [chosenTool.value, chosenClass.value] = [undefined, 0];
  if (board.peek() === kind || (await send({ newBoard: kind }, gesture))) {
    await send({ board: edit }, gesture);
  }
}

/** Takes the set of whichever board is open. */
export function SetMenu({ images, photos }: { images?: ImageSet; photos?: PhotoSet }) {
  const text = imagesText.value;
  const items = [
    ...PHOTO_SETS.map((ready) => ({
      words: photosText.value.sets[ready],
      edit: { photos: { ready } },
      isOwn: ready === "own",
      current: photos !== undefined && photoKind(photos) === ready,
    })),
    ...SETS.map((ready) => ({
      words: text.sets[ready],
      edit: { images: { ready } },
      isOwn: ready === "own",
      current: images === ready,
    })),
  ];
  const name = items.find(({ current }) => current)?.words.name;
  return (
    <Menu dropdown button={name} label={`${name}, ${planeText.value.readyData}`} class="push">
      {(close) => (
        <>
          {items.map(({ words, edit, isOwn, current }) => (
            <MenuItem
              key={words.name}
              {...words}
              current={current}
              // Choosing one's own examples again must not empty them.
              onClick={() => (isOwn && current ? close() : openSet(edit).then(close))}
            />
          ))}
          <small class="digits-credit">
            {text.credit} {text.mnistCredit}
          </small>
        </>
      )}
    </Menu>
  );
}
