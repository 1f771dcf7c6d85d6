// The diagram of a network that reads text, or the map of its embeddings.
import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { networkText, textText } from "../../../i18n/texts";
import { isHidden, steady } from "../../../state/frame";
import { lessonPlace } from "../../../state/lesson";
import { coarsePointer, enlarged, textScale } from "../../../state/preferences";
import { textDiagram, unit } from "../../../state/text";
import { simpleView } from "../../../state/view";
import { type Size, useSize } from "../../../ui/canvas";
import { Guard } from "../../../ui/Guard";
import { Icon } from "../../../ui/Icon";
import { Panel } from "../../../ui/Panel";
import { LayerControls } from "../diagram/LayerControls";
import { LinkLabels } from "../diagram/LinkLabels";
import { Links } from "../diagram/Links";
import { FINGER, linkBetween } from "../diagram/layout";
import { More, wiresOf } from "../diagram/NetworkPanel";
import { Neuron } from "../diagram/Neuron";
import type { DiagramSkin, TileProps } from "../diagram/skin";
import { neuronAt } from "../diagram/source";
import { Pulses } from "../pulses/Pulses";
import { Arcs } from "./Arcs";
import { EmbeddingMap } from "./EmbeddingMap";
import { layOutText } from "./layout";
import { Reader, readerWires } from "./Reader";
import { firstDense, tokenLayers } from "./state";
import { AttentionSwitch, TokenLayersMenu } from "./TokenLayers";
import "./text-network.css";

const MAP_ICON = "M2.5 2.5v11h11M6 10h.1M8 11h.1M6.5 5h.1M11 4.5h.1M12.5 6.5h.1";

/** Which neurons are drawn. In the last layer they are the likeliest, and so keep changing. */
const drawn = steady(
  () =>
    textDiagram.value?.layers.map(({ layer, from, drawn, cells }) => ({
      layer,
      from,
      drawn,
      size: cells.size,
    })) ?? [],
);

/** A neuron fills up as it answers. */
function Level({ layer, neuron }: TileProps) {
  const { output = 0, target } = neuronAt(layer, neuron) ?? {};
  const level = Math.abs(output);
  const isOutput = layer === drawn.value.at(-1)?.layer;
  const style = { "--level": isOutput ? level : Math.tanh(level) };
  if (!target) return <span class="level" style={style} />;
  return (
    <span class="level wanted" style={style} title={networkText.value.target}>
      <Icon name="check" />
    </span>
  );
}

const skin: DiagramSkin = { Tile: Level };

function Drawing({ room }: { room: Size }) {
  const scale = textScale.value;
  const control = Math.max(coarsePointer.value ? FINGER : 0, Math.min(26 * scale, FINGER));
  const [isCalm, isEnlarged] = [simpleView.value, enlarged.value === "model"];
  const layerControl = isCalm || isHidden("layers") ? 0 : control;
  const [layers, before] = [drawn.value, tokenLayers.value];
  const { reader, layout, links } = useMemo(() => {
    const { size = 1, context = 1, heads } = before ?? {};
    const window = {
      size,
      context,
      isWords: unit.value === "word",
      hasAttention: !!heads,
      exits: layers[0].from.length,
    };
    const counts = layers.map(({ drawn, size }) => ({ drawn: drawn.length, size }));
    const look = { unit: scale, control: layerControl, isCalm, isEnlarged };
    const { reader, layout } = layOutText(window, counts, room, look);
    const links = layers.flatMap(({ layer, from, drawn }) =>
      drawn.flatMap((neuron, row) =>
        from.map((input, source) => ({
          ...linkBetween(layout.columns[layer], layout.columns[layer + 1], {
            layer,
            neuron: row,
            input: source,
          }),
          place: { layer, neuron, input },
        })),
      ),
    );
    return { reader, layout, links };
  }, [layers, before, unit.value, room, scale, layerControl, isCalm, isEnlarged]);

  return (
    <div
      class={`drawing of-${unit.value}s ${layout.narrow ? "narrow" : ""} ${isCalm ? "calm" : ""}`}
      style={{
        width: `${layout.width}px`,
        height: `${layout.height}px`,
        "--control": `${control}px`,
        "--right": `${layout.width - layout.columns[layout.columns.length - 1].x}px`,
      }}
    >
      <Links links={links} layout={layout} />
      <Reader places={reader} />
      <Pulses wires={() => [...readerWires(reader), ...wiresOf(links, [])]} />
      {!isCalm && (
        <Guard control="layers">
          <LayerControls layout={layout} first={firstDense.value} />
        </Guard>
      )}
      {layers.map(({ layer, drawn, size }) => {
        const column = layout.columns[layer + 1];
        return (
          <Fragment key={layer}>
            {drawn.map((neuron, row) => (
              <Fragment key={row}>
                <Neuron
                  {...{ layer, neuron, row, column, skin }}
                  isNarrow={layout.narrow}
                  isSmall={false}
                  onSheet={false}
                />
                <LinkLabels layer={layer} neuron={neuron} links={links} layout={layout} />
              </Fragment>
            ))}
            {size > drawn.length && (
              <More column={column} count={size - drawn.length} layer={layer} />
            )}
          </Fragment>
        );
      })}
    </div>
  );
}

function Diagram() {
  const text = textText.value;
  const [frame, room] = useSize();
  const hasAttention = firstDense.value > 1;
  const hint = (hasAttention ? text.arcsHint : text.diagramHint)({ unit: unit.value });
  return (
    <div class="text-diagram">
      {hasAttention && <Arcs />}
      <div ref={frame} class="diagram">
        {room.height > 0 && drawn.value.length > 0 && <Drawing room={room} />}
      </div>
      <small class="diagram-hint" title={hint}>
        {hint}
      </small>
    </div>
  );
}

export function TextNetworkPanel() {
  const text = textText.value;
  const showsMap = useSignal(false);
  // The next part of a lesson may speak of the diagram.
  useLayoutEffect(() => {
    showsMap.value = false;
  }, [lessonPlace.value]);
  const tools = (
    <>
      <button
        type="button"
        class="push"
        data-control="embedding-map"
        title={text.map.name}
        aria-pressed={showsMap.value}
        onClick={() => {
          showsMap.value = !showsMap.value;
        }}
      >
        <Icon path={MAP_ICON} />
        {text.map.button}
      </button>
      <Guard control="layers">
        <AttentionSwitch />
        {!simpleView.value && <TokenLayersMenu />}
      </Guard>
    </>
  );
  return (
    <Panel
      title={networkText.value.network}
      area="model"
      class="network text-network"
      tools={tools}
    >
      {showsMap.value ? <EmbeddingMap /> : <Diagram />}
    </Panel>
  );
}
