import type { TableSplit } from "../../../pkg/ardoise.js";
import { whole } from "../../i18n/numbers";
import { sampleText, sheetText, shellText } from "../../i18n/texts";
import { PARTS } from "../../panels/parts";
import { summary } from "../../state/frame";
import { Guard } from "../../ui/Guard";
import { Select } from "../../ui/inputs";
import { NumberField } from "../../ui/NumberField";
import { ColumnEditor } from "./ColumnEditor";
import type { SceneProps } from "./parts";
import { Sheet } from "./Sheet";
import { editTable, preparing } from "./state";
import "./prepare.css";

const MOST_HELD_OUT = 90;
const LAST_SEED = 2 ** 32 - 1;

function SplitSettings({ scene: { split } }: SceneProps) {
  const text = sheetText.value;
  const change = (part: Partial<TableSplit>, gesture?: number) =>
    editTable({ split: { ...split, ...part } }, gesture);
  const inPercent = (part: "validation" | "test") => Math.round(100 * split.shares[part]);
  const share = (part: "validation" | "test", other: typeof part) => (
    <span class="row">
      {text[part]}
      <NumberField
        label={text.share({ part: text[part] })}
        value={inPercent(part)}
        step={1}
        min={0}
        max={MOST_HELD_OUT - inPercent(other)}
        onChange={(value, gesture) =>
          change({ shares: { ...split.shares, [part]: value / 100 } }, gesture)
        }
      />
      %
    </span>
  );
  return (
    <Guard control="data">
      {share("validation", "test")}
      {share("test", "validation")}
      <Select
        label={text.order}
        value={split.inFileOrder ? "file" : "random"}
        options={
          summary.value.task === "values" ? { ...text.orders, random: text.atRandom } : text.orders
        }
        onChange={(order) => change({ inFileOrder: order === "file" })}
      />
      {!split.inFileOrder && (
        <span class="row">
          {text.seed}
          <NumberField
            label={text.seed}
            value={split.seed}
            step={1}
            min={0}
            max={LAST_SEED}
            onChange={(seed, gesture) => change({ seed }, gesture)}
          />
        </span>
      )}
    </Guard>
  );
}

function SplitBar({ scene }: SceneProps) {
  const { counts } = summary.value;
  const shares = [
    ...PARTS.map((part, at) => ({ part, name: shellText.value.parts[part], count: counts[at] })),
    {
      part: "dropped",
      name: sheetText.value.dropped,
      count: scene.rows - counts[0] - counts[1] - counts[2],
    },
  ];
  return (
    <fieldset class="split-bar" aria-label={sheetText.value.split}>
      {shares.map(
        ({ part, name, count }) =>
          count > 0 && (
            <span key={part} class={`part ${part}`} style={{ flexGrow: count }}>
              {name} <b>{whole(count)}</b>
            </span>
          ),
      )}
    </fieldset>
  );
}

/** In the page, not over it: a lesson's text, the training buttons and the error stay in sight. */
export function Prepare({ scene }: SceneProps) {
  const column = Math.min(preparing.value ?? 0, scene.columns.length - 1);
  return (
    <>
      <div class="row wrap table-split" data-control="split">
        <SplitBar scene={scene} />
        <SplitSettings scene={scene} />
      </div>
      <div class="table-workspace">
        <Sheet scene={scene} selected={column} />
        <ColumnEditor scene={scene} column={column} />
      </div>
      {scene.sample && (
        <small>{`${sampleText.value[scene.sample].about} · ${sampleText.value[scene.sample].credit}`}</small>
      )}
    </>
  );
}
