import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AnsweredRow, GalleryFilter, ImagesScene } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { fixed, whole } from "../../i18n/numbers";
import { imagesText } from "../../i18n/texts";
import { useView } from "../../state/engine";
import { diagram, steady, summary } from "../../state/frame";
import { ClassMark } from "../../ui/ClassMark";
import { Select } from "../../ui/inputs";
import { Advice } from "../../ui/Panel";
import { TileGrid } from "../../ui/TileGrid";
import { ExamplePicture } from "./pictures";
import { isUntrained } from "./tools";
import "./gallery.css";

/** So few need no filter, and leave room beside them for what can be done with one. */
const FEW_IMAGES = 3;

/** Photos have only their classes. */
type Scene = Pick<ImagesScene, "classes"> &
  Partial<Pick<ImagesScene, "copies" | "counting" | "alone">>;

const rowsInStep = steady(() => diagram.value.rows);

/** The filters on offer, each under its JSON, with its name. */
function filtersFor({ classes, copies }: Scene) {
  const text = imagesText.value;
  const [, validation, test] = summary.value.counts;
  const offers: [GalleryFilter, string, unknown][] = [
    ["all", text.filters.all, true],
    [{ part: "train" }, text.parts.train, validation + test],
    [{ part: "validation" }, text.parts.validation, validation],
    [{ part: "test" }, text.parts.test, test],
    ["copies", text.filters.copies, copies?.count],
  ];
  for (const [index, name] of classes.entries()) {
    offers.push([{ class: index }, text.filters.class({ name: nameOf(name) }), true]);
  }
  const useful = offers.filter(([, , isUseful]) => isUseful);
  return Object.fromEntries(useful.map(([filter, name]) => [JSON.stringify(filter), name]));
}

interface TileProps {
  scene: Scene;
  tile: AnsweredRow;
  isOnPad: boolean;
  /** Only to be looked at. */
  isPicture?: boolean;
  onTake?(row: number): void;
}

export function Tile({ scene, tile, isOnPad, isPicture, onTake }: TileProps) {
  const text = imagesText.value;
  const named = (index: number | undefined) =>
    index === undefined ? undefined : nameOf(scene.classes[index]);
  const target = named(tile.class) ?? tile.targets.join(" ");
  const outputs = tile.outputs.map((output) => fixed(output, 2)).join(" ");
  const answer = named(tile.answer) ?? (outputs || text.noAnswer);
  const kind = tile.copy ? "copy" : tile.part;
  const label = text[tile.right === false ? "wrongTile" : "tile"]({
    number: tile.row + 1,
    part: text.parts[kind],
    target,
    answer,
  });
  const isInStep = !scene.alone && rowsInStep.value.includes(tile.row);
  const outcome = tile.right === undefined ? "" : tile.right ? "right" : "wrong";
  const looks = `image-tile ${kind} ${outcome} ${isInStep ? "in-step" : ""} ${tile.class === undefined ? "with-bits" : ""}`;
  const face = (
    <>
      <span class="visually-hidden">{label}</span>
      <ExamplePicture row={tile.row} />
      {tile.class === undefined ? (
        <span class="tile-bits" aria-hidden="true">
          {tile.targets.map((bit, at) => (
            <span key={at}>
              <b>{bit}</b> {at in tile.outputs && fixed(tile.outputs[at], 2)}
            </span>
          ))}
        </span>
      ) : (
        <span class="tile-caption" aria-hidden="true">
          <span>
            <ClassMark index={tile.class} />
            {target}
          </span>
          {tile.right === false && <b>→{answer}</b>}
        </span>
      )}
    </>
  );
  if (isPicture) return <div class={isOnPad ? `${looks} on-pad` : looks}>{face}</div>;
  return (
    <button
      type="button"
      class={looks}
      title={label}
      aria-pressed={isOnPad}
      aria-disabled={!onTake}
      onClick={() => onTake?.(tile.row)}
    >
      {face}
    </button>
  );
}

interface Props {
  scene: Scene;
  /** The example that is being put to the models. */
  shownRow?: number;
  onTake?(row: number): void;
  /** What can be done with that example. */
  actions?: ComponentChildren;
  /** Any advice. */
  children?: ComponentChildren;
}

/** Every image with its target and the model's answer. */
export function Gallery({ scene, shownRow, onTake, actions, children }: Props) {
  const text = imagesText.value;
  const chosen = useSignal("");
  const wantsWrong = useSignal(false);
  const [range, setRange] = useState<[number, number]>([0, 0]);
  const filters = filtersFor(scene);
  const isFew = !scene.counting && summary.value.counts.reduce((a, b) => a + b) <= FEW_IMAGES;
  const filter = !isFew && chosen.value in filters ? chosen.value : JSON.stringify("all");
  const asksWrong = !isFew && wantsWrong.value;
  const page = useView("imagesGallery", [JSON.parse(filter), asksWrong, ...range]).value;
  const { count = 0, wrong, first = 0, tiles = [] } = page ?? {};
  const onlyWrong = asksWrong && wrong !== undefined;
  const [, validation, test] = summary.value.counts;
  const key = scene.counting ? text.bitsKey : validation + test > 0 && text.heldOutKey;
  const hasLongNames = scene.classes.some((name) => [...nameOf(name)].length > 1);
  return (
    <section
      class={`gallery ${hasLongNames ? "long-names" : ""} ${isUntrained.value ? "untrained" : ""} ${isFew ? "few" : ""}`}
      data-control="gallery"
      aria-label={text.gallery}
    >
      <div class="row">
        <Select
          label={text.show}
          value={filter}
          options={filters}
          onChange={(wanted) => {
            chosen.value = wanted;
          }}
        />
        <button
          type="button"
          title={text.onlyWrong}
          aria-pressed={onlyWrong}
          disabled={wrong === undefined}
          onClick={() => {
            wantsWrong.value = !onlyWrong;
          }}
        >
          {text.wrong({ wrong: wrong === undefined ? "—" : whole(wrong), count })}
        </button>
        <span class="row push">{actions || <small class="gallery-key">{key}</small>}</span>
      </div>
      {children}
      {onlyWrong && wrong === 0 && count > 0 && <Advice>{text.noneWrong}</Advice>}
      <TileGrid
        key={`${filter}${asksWrong}`}
        count={onlyWrong ? wrong : count}
        width={scene.counting ? 5.2 : hasLongNames ? 4.4 : 3.2}
        mostColumns={scene.counting ? 4 : undefined}
        height={scene.counting ? 3.15 : hasLongNames ? 4.8 : 4}
        first={first}
        onRange={setRange}
      >
        {tiles.map((tile) => (
          <Tile
            key={tile.row}
            scene={scene}
            tile={tile}
            isOnPad={tile.row === shownRow}
            onTake={onTake}
          />
        ))}
      </TileGrid>
    </section>
  );
}
