import { useMemo, useRef, useState } from "preact/hooks";
import type { DiagramNeuron } from "../../../../pkg/ardoise.js";
import { brief, fixed, significant, visible } from "../../../i18n/numbers";
import { networkText } from "../../../i18n/texts";
import { send } from "../../../state/engine";
import { diagram, isAllowed, shape, steady, summary, traits } from "../../../state/frame";
import {
  explained,
  highlight,
  isSame,
  type Place,
  select,
  selection,
} from "../../../state/selection";
import { simpleView } from "../../../state/view";
import { layersForward } from "../../../state/walk";
import { followDrag } from "../../../ui/drag";
import { IconButton } from "../../../ui/Icon";
import { dragged } from "../../../ui/NumberField";
import { neuronName } from "../names";
import { StuckMark } from "../stuck";
import type { Column } from "./layout";
import type { DiagramSkin } from "./skin";
import { neuronAt } from "./source";
import { hasLearnt, setWeight, WeightField } from "./WeightField";
import "./neuron.css";

interface Props {
  layer: number;
  neuron: number;
  column: Column;
  /** Its place in the column, where that is not its number. */
  row?: number;
  skin: DiagramSkin | undefined;
  /** Whether its tile is on the shared sheet. It then needs its own only to be enlarged. */
  onSheet: boolean;
  /** Whether the next column leaves room for short numbers only. */
  isNarrow: boolean;
  /** Whether the network has so few numbers that even the simple view shows them all. */
  isSmall: boolean;
}

export const squareAt = ({ x, ys, tile, spacing }: Column, row: number) => ({
  left: `${x - tile / 2}px`,
  top: `${ys[row] - tile / 2}px`,
  width: `${tile}px`,
  height: `${tile}px`,
  "--tile": `${tile}px`,
  "--spacing": `${spacing}px`,
});

/** What a neuron shows itself, so that it is drawn again only when that changes. */
function stateOf(layer: number, neuron: number): Partial<DiagramNeuron & { hasBias: boolean }> {
  const state = neuronAt(layer, neuron);
  return state
    ? { ...state, weights: undefined, bias: undefined, hasBias: Boolean(state.bias) }
    : { output: layer < 0 ? diagram.value.inputs[neuron] : undefined };
}

/** Whether a neuron at either end works in other units than the user's. */
function isRescaled({ layer, neuron }: Place, isSmall: boolean) {
  if (layer < 0) return traits.value.hasCells && !isSmall;
  const scale = layer === shape.value.length - 2 && summary.value.targetScales[neuron];
  return !!scale && (scale.offset !== 0 || scale.factor !== 1);
}

const biasOf = ({ layer, neuron }: Place) => neuronAt(layer, neuron)?.bias;

/** Dragging a neuron changes its bias. */
function dragBias(down: PointerEvent, place: Place, onMove: () => void) {
  const bias = biasOf(place);
  if (!bias || bias.link === "cut" || !isAllowed("weights") || down.button !== 0) return;
  followDrag(down, {
    move(_, drag) {
      onMove();
      select({ ...place, input: "bias" });
      setWeight({ ...place, input: "bias" }, dragged(bias.value, drag, 0.2), drag.gesture);
    },
  });
}

/** Apart from its neuron, since during Play it alone changes in every frame. */
function Bias({ layer, neuron, digits }: { layer: number; neuron: number; digits: number }) {
  const bias = useMemo(() => steady(() => biasOf({ layer, neuron })), [layer, neuron]).value;
  if (!bias) return null;
  return (
    <span class="bias">
      {!simpleView.value && <span class="bias-letter">b</span>}
      <WeightField place={{ layer, neuron, input: "bias" }} weight={bias} digits={digits} />
    </span>
  );
}

export function Neuron(props: Props) {
  const { layer, neuron, column, row = neuron, skin, onSheet, isNarrow, isSmall } = props;
  const text = networkText.value;
  const sizes = shape.value.slice(1);
  const [isPointed, setPointed] = useState(false);
  const place = { layer, neuron };
  const name = neuronName(layer, neuron);
  const state = useMemo(() => steady(() => stateOf(layer, neuron)), [layer, neuron]).value;
  const isCalm = simpleView.value;
  // The line under the panels gives the same numbers in the user's units.
  const isMute = isCalm && isRescaled(place, isSmall);
  const output = layer < layersForward.value && !isMute ? state.output : undefined;
  const delta = !isCalm && layer >= 0 && hasLearnt(layer) ? state.delta : undefined;
  const isSelected = isSame(selection.value, place);
  const isLit = isSame(explained.value, place) || isSame(highlight.value, place);
  const isHidden = layer >= 0 && layer < sizes.length - 1;
  const role = layer < 0 ? "input" : isHidden ? "hidden" : "output";
  const value = output === undefined ? "" : `, ${text.output} ${fixed(output)}`;
  const wasDragged = useRef(false);
  const isConcerned = selection.value?.layer === layer && selection.value.neuron === neuron;
  const looks = {
    [`neuron ${role}-neuron ${column.roomy ? "roomy" : "tight"}-neuron`]: true,
    "with-bias": state.hasBias && !isCalm,
    "value-beside": !column.valueUnder,
    pointed: isPointed,
    hushed: !isSmall && !isConcerned,
  };
  const bias = <Bias layer={layer} neuron={neuron} digits={column.roomy && !isCalm ? 3 : 2} />;
  // A long column of zeros would hide the one class that is wanted.
  const isOtherClass =
    isCalm && !column.roomy && state.target === 0 && summary.value.task !== "values";
  const biasIsApart = isCalm && (isHidden || column.roomy);
  return (
    <div
      class={Object.keys(looks)
        .filter((look) => looks[look])
        .join(" ")}
      style={squareAt(column, row)}
    >
      <button
        type="button"
        class={isLit ? "tile lit" : "tile"}
        aria-label={`${text.neuron({ name })}${value}`}
        data-lights={layer}
        aria-pressed={isSelected}
        title={name}
        onPointerEnter={() => setPointed(true)}
        onPointerLeave={() => setPointed(false)}
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && setPointed(true)}
        onBlur={() => setPointed(false)}
        onPointerDown={(down) => {
          wasDragged.current = false;
          dragBias(down, place, () => {
            wasDragged.current = true;
          });
        }}
        onClick={({ detail }) => {
          const endsDrag = detail > 0 && wasDragged.current;
          if (!endsDrag) select(isSelected ? undefined : place);
        }}
      >
        {skin?.Tile && (isPointed || !onSheet) && <skin.Tile layer={layer} neuron={neuron} />}
      </button>
      {!isCalm && <StuckMark {...place} />}
      {!(isCalm && isHidden) && (
        <div class="neuron-label">
          <b>{name}</b>
          {!biasIsApart && bias}
        </div>
      )}
      {biasIsApart && bias}
      {output !== undefined && (
        <span class={delta === undefined ? "badge" : "badge delta"} data-arrives={layer}>
          {delta === undefined ? (
            fixed(output, isCalm ? 2 : 3)
          ) : (
            <>
              <span>δ </span>
              {isNarrow ? brief(delta) : visible(delta)}
            </>
          )}
        </span>
      )}
      {state.target !== undefined && !isOtherClass && !isMute && (
        <span class="target">
          <small>{text.target}</small>
          <b>{significant(state.target)}</b>
        </span>
      )}
      {isSelected && isHidden && !isCalm && sizes[layer] > 1 && isAllowed("layers") && (
        <IconButton
          icon="close"
          class="remove-neuron"
          label={text.removeNeuron({ name })}
          onClick={() => send({ removeNeuron: place }).then(() => select(undefined))}
        />
      )}
    </div>
  );
}
