import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Calculation, CalculationRequest, Site } from "../../../../pkg/ardoise.js";
import { stripText } from "../../../i18n/texts";
import { StripFrame } from "../../../panels/strip/Frame";
import { WhyButton } from "../../../panels/why/WhyButton";
import {
  calculationIsFolded,
  chosenDirection,
  direction,
  landscapeOpen,
  matrixLayer,
  moreDigits,
  placeOf,
  siteOf,
  stuck,
  walkedLayer,
} from "../../../state/calculation";
import { useCalmView } from "../../../state/calm";
import {
  example,
  hurry,
  isHidden,
  phase,
  playing,
  shape,
  summary,
  traits,
} from "../../../state/frame";
import {
  highlight,
  isSame,
  type Place,
  select,
  selection,
  suggestion,
  wanted,
} from "../../../state/selection";
import { layersBackward } from "../../../state/walk";
import { NumberField } from "../../../ui/NumberField";
import { AttentionStrip, Landscape, Matrix } from "../later";
import { isOnPictures, neuronName, ownerName, weightName } from "../names";
import { StuckAdvice, troubled } from "../stuck";
import { attended, explainsAttention } from "../text/state";
import { ExampleMenu } from "./ExampleMenu";
import { LineCards } from "./LineCards";
import { SlicePlot } from "./SlicePlot";
import { LinkTools, ViewTools } from "./Tools";
import "./strip.css";

/** Going forward, a weight is one term of its neuron's sum. */
function subjectOf({ site, backward }: Calculation): Place {
  const { layer, neuron, input } = placeOf(site);
  return { layer, neuron, input: backward ? input : undefined };
}

/** The network of a blank sketch is one neuron that reads nothing. */
const isBlank = ({ lines: [first] }: Calculation) =>
  traits.value.drawsNetwork &&
  first?.title === "sum" &&
  !first.terms.flat().some((piece) => piece.site);

function Caption({ calculation }: { calculation: Calculation }) {
  const text = stripText.value;
  const { layer, neuron, input } = subjectOf(calculation);
  const [row, batch = 1] = calculation.example ?? [];
  const learning = phase.value === "learned" ? text.did : text.willDo;
  const kind = input === undefined ? "neuron" : input === "bias" ? "bias" : "weight";
  const isCell = isOnPictures(layer) && input === undefined;
  const name =
    typeof input === "number"
      ? weightName(layer, neuron, input)
      : (input ? ownerName : neuronName)(layer, neuron);
  const giving = layer < 0 ? text.reads : isCell ? text.cellGives : text.answers;
  return (
    <>
      <span class="caption-words">
        {calculation.backward ? learning : giving}{" "}
        {calculation.backward && `${text[isCell ? "cell" : kind]} `}
        <b>{name}</b>, {row === undefined ? text.forProbe : text.forExample}
      </span>
      {row !== undefined && <ExampleMenu row={row} />}
      {batch > 1 && (
        <>
          <NumberField
            label={text.inBatch}
            value={Math.min(example.value + 1, batch)}
            step={1}
            min={1}
            max={batch}
            onChange={(position) => {
              example.value = position - 1;
            }}
          />
          <span class="batch-words">{text.batchOf({ count: batch })}</span>
        </>
      )}
    </>
  );
}

/** The engine's pick is held while the weights are on the move, so that it does not jump about. */
function useCalculation() {
  const held = useRef<{ site: Site; shape: number[] }>(undefined);
  const isHeld =
    hurry.value && walkedLayer.value === undefined && held.current?.shape === shape.value;
  const request: CalculationRequest = {
    site: wanted.value ? siteOf(wanted.value) : isHeld ? held.current?.site : undefined,
    layer: walkedLayer.value ?? shape.value.length - 2,
    example: example.value,
    backward: direction.value === "backward",
    detail: { digits: moreDigits.value ? 6 : 3, unfolded: false },
  };
  const isUnseen = isHidden("calculation") || calculationIsFolded.value;
  const view = useCalmView("calculation", isUnseen ? undefined : [request]);
  useSignalEffect(() => {
    const calculation = view.value;
    held.current = calculation && { site: calculation.site, shape: shape.peek() };
    const subject = calculation && subjectOf(calculation);
    if (!subject || !isSame(suggestion.peek(), subject)) suggestion.value = subject;
  });
  return { request, answer: view.value };
}

function Strip() {
  const text = stripText.value;
  const { request, answer } = useCalculation();
  const calculation = answer && !isBlank(answer) ? answer : undefined;
  const slice = calculation?.slice;
  const subject = calculation && subjectOf(calculation);
  const awaited = summary.value.counts[0] > 0 ? text.underWay : text.nothing;
  // A term that goes away under the pointer is never left.
  useLayoutEffect(
    () => () => {
      highlight.value = undefined;
    },
    [JSON.stringify(subject), request.backward],
  );
  return (
    <StripFrame
      class="network-strip"
      caption={calculation && <Caption calculation={calculation} />}
      tools={
        <>
          {calculation?.link && subject?.input !== undefined && (
            <LinkTools place={subject} link={calculation.link} />
          )}
          {calculation && !calculation.backward && !traits.value.drawsNetwork && (
            <WhyButton model="network" example={calculation.example?.[0]} />
          )}
          <ViewTools
            direction={calculation?.backward ? "backward" : "forward"}
            fixed={!calculation || (subject?.layer ?? 0) < 0}
          />
        </>
      }
      aside={
        troubled.value ? <StuckAdvice {...troubled.value} /> : slice && <SlicePlot slice={slice} />
      }
    >
      {calculation && <LineCards calculation={calculation} request={request} />}
      {!calculation && (
        <li class="strip-note">{answer || traits.value.drawsNetwork ? text.unlinked : awaited}</li>
      )}
      {calculation && (calculation.diverges || calculation.lines.length === 0) && (
        <li class="strip-note">{text.overflow}</li>
      )}
    </StripFrame>
  );
}

/** The strip, and the two windows that it opens over the other panels. */
export function NetworkStrip() {
  const found = useCalmView("stuckNeurons", []);
  useSignalEffect(() => {
    const now = found.value ?? [];
    if (JSON.stringify(now) !== JSON.stringify(stuck.peek())) stuck.value = now;
  });
  const walked = walkedLayer.value;
  useLayoutEffect(() => {
    if (walked !== undefined && !playing.peek() && selection.peek()?.layer !== walked) {
      select(undefined);
    }
  }, [walked]);
  useLayoutEffect(
    () => () => {
      if (!playing.peek()) chosenDirection.value = attended.value = undefined;
    },
    [phase.value, layersBackward.value],
  );
  useLayoutEffect(
    () => () => {
      suggestion.value = matrixLayer.value = undefined;
      stuck.value = [];
    },
    [],
  );
  return (
    <>
      {matrixLayer.value !== undefined && <Matrix layer={matrixLayer.value} />}
      {explainsAttention.value ? <AttentionStrip /> : <Strip />}
      {landscapeOpen.value && !traits.value.isText && !calculationIsFolded.value && <Landscape />}
    </>
  );
}
