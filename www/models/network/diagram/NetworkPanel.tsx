import { computed } from "@preact/signals";
import { Fragment } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { matrixText, networkText } from "../../../i18n/texts";
import { openMatrix } from "../../../state/calculation";
import { send } from "../../../state/engine";
import {
  diagram,
  example,
  exampleShape,
  isAllowed,
  isHidden,
  phase,
  pictureLayers,
  shape,
  steady,
  summary,
  traits,
} from "../../../state/frame";
import { coarsePointer, enlarged, textScale } from "../../../state/preferences";
import { simpleView } from "../../../state/view";
import { type Size, useSize } from "../../../ui/canvas";
import { Guard } from "../../../ui/Guard";
import { Stepper } from "../../../ui/inputs";
import { markAncestors } from "../../../ui/markAncestors";
import { Panel } from "../../../ui/Panel";
import { FilterWindow } from "../later";
import { AddMenu } from "../maps/LayerMenu";
import { layOutWithMaps } from "../maps/layout";
import { MapsHint, Stacks, stackCounts, stackWires, Threads } from "../maps/Stacks";
import { MapsFollower, openedFilter } from "../maps/state";
import { neuronName } from "../names";
import { Pulses, type Wire } from "../pulses/Pulses";
import { LayerControls } from "./LayerControls";
import { FEW_WEIGHTS, LinkLabels } from "./LinkLabels";
import { Links, weightOf, wireId } from "./Links";
import {
  type Column,
  FINGER,
  type Layout,
  type Link,
  layOut,
  linkBetween,
  pointOn,
} from "./layout";
import { Neuron, squareAt } from "./Neuron";
import { NeuronCount } from "./NeuronCount";
import type { DiagramSkin } from "./skin";
import "./network.css";
import "./reach.css";
import "./calm.css";

/** Above this many, tiles share one sheet. */
const FEW_TILES = 16;

const counts = steady(() => [
  { drawn: diagram.value.inputs.length, size: diagram.value.inputCount },
  ...diagram.value.layers.map((layer) => ({ drawn: layer.neurons.length, size: layer.size })),
]);

/** Each stands for all the links from a block of inputs to one neuron. */
function beamsOf({ columns }: Layout, layer: number) {
  const [block, first] = columns.slice(layer);
  return first?.ys.map((_, neuron) => linkBetween(block, first, { layer, neuron, input: 0 })) ?? [];
}

export function wiresOf(links: Link[], beams: Link[]): Wire[] {
  const along = (link: Link) => ({ layer: link.place.layer, at: (t: number) => pointOn(link, t) });
  return [
    ...beams.map((beam) => {
      const { layer, neuron } = beam.place;
      const { inflow = 0, delta = 0 } = diagram.value.layers[layer]?.neurons[neuron] ?? {};
      return { ...along(beam), flow: { signal: inflow, blame: delta, growth: 0 } };
    }),
    ...links
      .filter((link) => weightOf(link)?.link !== "cut")
      .map((link) => ({ ...along(link), id: wireId(link), flow: weightOf(link)?.flow })),
  ];
}

function Beams({ beams, layout }: { beams: Link[]; layout: Layout }) {
  return (
    <svg class="beams" width={layout.width} height={layout.height} aria-hidden="true">
      {beams.map(({ path }) => (
        <path key={path} d={path} />
      ))}
    </svg>
  );
}

/** Opens the neurons that are not drawn, or the weights that leave such inputs, as a matrix. */
export function More({ column, count, layer }: { column: Column; count: number; layer: number }) {
  const place = { left: `${column.x}px`, top: `${column.moreY}px` };
  const words = networkText.value.more({ count });
  if (simpleView.value) {
    return (
      <small class="more-neurons" style={place}>
        {words}
      </small>
    );
  }
  return (
    <button
      type="button"
      class="more-neurons"
      style={place}
      title={matrixText.value.open}
      onClick={() => openMatrix(layer)}
    >
      {words}
    </button>
  );
}

function Drawing({ room, skin }: { room: Size; skin: DiagramSkin | undefined }) {
  const [inputs, ...layers] = counts.value;
  // Dense layers come after those that read pictures.
  const firstDense = pictureLayers.value.length;
  const InputBlock = inputs.size > inputs.drawn && firstDense === 0 ? skin?.InputBlock : undefined;
  const tiles = counts.value.reduce((total, { drawn }) => total + drawn, 0);
  const Sheet = tiles > FEW_TILES ? skin?.Sheet : undefined;
  const unit = textScale.value;
  const control = Math.max(coarsePointer.value ? FINGER : 0, Math.min(26 * unit, FINGER));
  const [isCalm, isEnlarged] = [simpleView.value, enlarged.value === "model"];
  const layerControl = isCalm || isHidden("layers") ? 0 : control;
  // A single example is there to be followed number by number.
  const isByHand = summary.value.counts[0] === 1;
  const nameLength = Math.max(
    0,
    ...Array.from({ length: inputs.drawn }, (_, at) => neuronName(-1, at).length),
  );
  const { layout, links, beams, maps, stacks } = useMemo(() => {
    const look = { unit, control: layerControl, isCalm, isEnlarged };
    const all = [{ ...inputs, nameLength, block: !!InputBlock }, ...layers];
    const maps = stackCounts(layers.map(({ drawn }) => drawn));
    const { layout, stacks } =
      firstDense > 0
        ? layOutWithMaps(maps, all, room, look, isHidden("layers") ? 0 : control)
        : { layout: layOut(all, room, look), stacks: [] };
    const hasBeams =
      firstDense > 0 ? layout.columns[firstDense].ys.length < all[firstDense].size : !!InputBlock;
    const links = layout.columns.slice(1).flatMap((after, layer) => {
      const before = layout.columns[layer];
      if (layer < firstDense || (layer === firstDense && hasBeams)) return [];
      return after.ys.flatMap((_, neuron) =>
        before.ys.map((_, input) => linkBetween(before, after, { layer, neuron, input })),
      );
    });
    return { layout, links, beams: hasBeams ? beamsOf(layout, firstDense) : [], maps, stacks };
  }, [
    counts.value,
    pictureLayers.value,
    room,
    unit,
    control,
    layerControl,
    isCalm,
    isEnlarged,
    InputBlock,
    nameLength,
  ]);

  return (
    <div
      class={`drawing ${layout.narrow ? "narrow" : ""} ${isCalm ? "calm" : ""}`}
      style={{
        width: `${layout.width}px`,
        height: `${layout.height}px`,
        "--control": `${control}px`,
        "--right": `${layout.width - layout.columns[layers.length].x}px`,
        "--left": `${layout.columns[0].x}px`,
      }}
    >
      {beams.length > 0 && <Beams beams={beams} layout={layout} />}
      {firstDense > 0 && <Threads stacks={stacks} exits={layout.columns[firstDense]} />}
      <Links links={links} layout={layout} />
      <Pulses wires={() => [...stackWires(stacks), ...wiresOf(links, beams)]} />
      <Stacks stacks={stacks} counts={maps} />
      {Sheet && <Sheet layout={layout} />}
      {!isCalm && (
        <Guard control="layers">
          <LayerControls layout={layout} first={firstDense} />
        </Guard>
      )}
      {InputBlock && (
        <div class="neuron roomy-neuron" style={squareAt(layout.columns[0], 0)}>
          <div class="tile" data-lights={-1}>
            <InputBlock />
          </div>
          <b class="neuron-label">{networkText.value.inputs({ count: inputs.size })}</b>
        </div>
      )}
      {layout.columns.map((column, index) => {
        const [layer, { size, drawn }] = [index - 1, counts.value[index]];
        if (firstDense > 0 ? layer < firstDense : index === 0 && InputBlock) return null;
        return (
          <Fragment key={layer}>
            {column.ys.map((_, neuron) => (
              <Fragment key={neuron}>
                <Neuron
                  layer={layer}
                  neuron={neuron}
                  column={column}
                  skin={skin}
                  isNarrow={layout.narrow}
                  isSmall={(links.length <= FEW_WEIGHTS || isByHand) && beams.length === 0}
                  onSheet={!!Sheet}
                />
                <LinkLabels layer={layer} neuron={neuron} links={links} layout={layout} />
              </Fragment>
            ))}
            {size > drawn && <More column={column} count={size - drawn} layer={layer} />}
          </Fragment>
        );
      })}
    </div>
  );
}

const hint = computed(() => {
  const text = networkText.value;
  if (simpleView.value) return isAllowed("weights") ? text.plainHint : text.plainLockedHint;
  const batch = diagram.value.rows.length;
  const which = text.batchHint({ example: Math.min(example.value + 1, batch), count: batch });
  if (phase.value === "learned") {
    return batch > 1 ? `${which} ${text.deltaHint}` : `${text.deltaHint} ${text.movedHint}`;
  }
  if (batch > 1) return which;
  return isAllowed("weights") ? `${text.dragHint} ${text.signHint}` : text.signHint;
});

function LayerCount() {
  const text = networkText.value;
  const hidden = shape.value.length - 2;
  return (
    <div class="row push">
      <small>{text.hiddenLayers}</small>
      <Stepper
        control="layers"
        value={hidden}
        labels={[text.removeLastLayer, text.addLayer]}
        min={0}
        onChange={(count) => send(count > hidden ? "addLayer" : { removeLayer: count })}
      />
    </div>
  );
}

export function NetworkPanel({ skin }: { skin?: DiagramSkin }) {
  const [frame, room] = useSize();
  const isDeep = shape.value.length > 4;
  const dataHasTools = !isHidden("data") || traits.value.hasCells;
  useLayoutEffect(() => {
    if (isDeep && !dataHasTools)
      return markAncestors(frame.current as Element, "data-wide-network");
  }, [isDeep, dataHasTools]);
  const hasManyMaps = pictureLayers.value.length > 2;
  useLayoutEffect(() => {
    if (hasManyMaps) return markAncestors(frame.current as Element, "data-many-maps");
  }, [hasManyMaps]);
  const hasMaps = pictureLayers.value.length > 0;
  // Four pixels need no filter.
  const offersMaps = hasMaps || Math.min(...exampleShape.value.slice(0, 2)) > 2;
  const tools = simpleView.value ? (
    <Guard control="layers">{hasMaps ? <AddMenu /> : <NeuronCount />}</Guard>
  ) : (
    <>
      <small class="network-shape">{shape.value.join(" → ")}</small>
      <Guard control="layers">
        <LayerCount />
        {offersMaps && <AddMenu />}
      </Guard>
    </>
  );
  return (
    <>
      <Panel title={networkText.value.network} area="model" class="network" tools={tools}>
        <div ref={frame} class="diagram">
          {room.height > 0 && <Drawing room={room} skin={skin} />}
        </div>
        {hasMaps ? <MapsHint /> : <small class="diagram-hint">{hint}</small>}
      </Panel>
      {hasMaps && <MapsFollower />}
      {openedFilter.value && <FilterWindow {...openedFilter.value} />}
    </>
  );
}
