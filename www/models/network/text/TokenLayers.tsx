// Adding and removing attention, and the sizes of what comes before the dense layers.
import { matrixText, networkText, textText } from "../../../i18n/texts";
import { openMatrix } from "../../../state/calculation";
import { send, sendLatest } from "../../../state/engine";
import { shape, status } from "../../../state/frame";
import { notify } from "../../../state/notices";
import { textDiagram } from "../../../state/text";
import { Icon } from "../../../ui/Icon";
import { Select, Setting, Stepper, Switch } from "../../../ui/inputs";
import { Menu, MenuItem } from "../../../ui/Menu";
import { NumberField } from "../../../ui/NumberField";
import { MATRIX_ICON } from "../icons";
import { firstDense, tokenLayers } from "./state";

const USUAL_HEADS = 4;
const LARGEST_SIZE = 128;

/** Each head takes an equal run of a token's numbers. */
const headsFor = (size: number) => [1, 2, 3, 4, 5, 6, 7, 8].filter((heads) => size % heads === 0);

export function AttentionSwitch() {
  const { name, hint } = textText.value.attention;
  const { size = 1, heads } = tokenLayers.value ?? {};
  const usual = headsFor(size).findLast((heads) => heads <= USUAL_HEADS) ?? 1;
  const insertLayer = { at: 1, layer: { kind: "attention" as const, heads: usual } };
  async function toggle(on: boolean) {
    const isDone = await send(on ? { insertLayer } : { removeLayer: 1 });
    if (isDone && status.peek().step > 0) notify(() => textText.value.relearns);
  }
  return (
    <div class="row attention-switch" title={hint}>
      <span aria-hidden="true">{name}</span>
      <Switch label={name} control="attention" on={heads !== undefined} onChange={toggle} />
    </div>
  );
}

function Settings({ close }: { close(): void }) {
  const [text, network] = [textText.value, networkText.value];
  const { size = 1, heads } = tokenLayers.value ?? {};
  const hidden = shape.value.length - 2 - firstDense.value;
  const offered = [...new Set([...headsFor(size), heads ?? 1])];
  return (
    <>
      <Setting text={text.embeddingSize}>
        <NumberField
          label={text.embeddingSize.name}
          value={size}
          step={1}
          min={1}
          max={LARGEST_SIZE}
          onChange={(size, gesture) => sendLatest({ resizeLayer: { layer: 0, size } }, gesture)}
        />
      </Setting>
      {heads && (
        <Setting text={text.heads}>
          <Select
            label={text.heads.name}
            value={String(heads)}
            options={Object.fromEntries(offered.map((count) => [count, String(count)]))}
            onChange={(heads) =>
              send({ setLayer: { layer: 1, to: { kind: "attention", heads: Number(heads) } } })
            }
          />
        </Setting>
      )}
      <Setting text={{ name: network.hiddenLayers }}>
        <Stepper
          control="layers"
          value={hidden}
          labels={[network.removeLastLayer, network.addLayer]}
          min={0}
          onChange={(count) =>
            send(count > hidden ? "addLayer" : { removeLayer: firstDense.value + count })
          }
        />
      </Setting>
      <MenuItem
        name={
          <>
            <Icon path={MATRIX_ICON} />
            {matrixText.value.open}
          </>
        }
        hint={text.weights({ count: textDiagram.value?.weights ?? 0 })}
        onClick={() => {
          close();
          openMatrix(0);
        }}
      />
    </>
  );
}

export const TokenLayersMenu = () => (
  <Menu
    button={<Icon name="settings" />}
    label={textText.value.layers}
    class="icon-button"
    opens={["layers"]}
  >
    {(close) => <Settings close={close} />}
  </Menu>
);
