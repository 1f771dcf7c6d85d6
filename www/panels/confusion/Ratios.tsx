import { useState } from "preact/hooks";
import type { ClassRatios, Judged, Ratio } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { fixed, percent, significant, whole } from "../../i18n/numbers";
import { confusionText } from "../../i18n/texts";
import { sendLatest, useView } from "../../state/engine";
import { activity, choices, summary } from "../../state/frame";
import { Select, Setting, Slider } from "../../ui/inputs";
import { NumberField } from "../../ui/NumberField";
import type { ConfusionProps } from "./ConfusionMatrix";

const COUNTS = ["truePositives", "falsePositives", "falseNegatives", "trueNegatives"] as const;
type Count = (typeof COUNTS)[number];

/** Each ratio, written with symbols or with numbers. */
const FORMULAS: Record<
  "precision" | "recall" | "specificity" | "f1",
  (of: Record<Count, string>) => string
> = {
  precision: (n) => `${n.truePositives} / (${n.truePositives} + ${n.falsePositives})`,
  recall: (n) => `${n.truePositives} / (${n.truePositives} + ${n.falseNegatives})`,
  specificity: (n) => `${n.trueNegatives} / (${n.trueNegatives} + ${n.falsePositives})`,
  f1: (n) =>
    `2 × ${n.truePositives} / (2 × ${n.truePositives} + ${n.falsePositives} + ${n.falseNegatives})`,
};

function RatioRow({
  name,
  formula,
  numbers,
  ratio,
}: {
  name: string;
  formula: string;
  numbers: string;
  ratio: Ratio;
}) {
  return (
    <tr>
      <th scope="row">
        {name}
        <small>{formula}</small>
      </th>
      <td>{numbers} =</td>
      <td>
        {ratio.whole === 0 ? (
          <i>{confusionText.value.undefined}</i>
        ) : (
          <b>{percent(ratio.part / ratio.whole, 1)}</b>
        )}
      </td>
    </tr>
  );
}

const [SIDE, MARGIN] = [150, 30];

interface RocProps {
  judged: Judged;
  positive: number;
  ratios: ClassRatios;
}

function RocCurve({ judged, positive, ratios }: RocProps) {
  const text = confusionText.value;
  const roc = useView("roc", [judged, positive]).value;
  if (!roc) return <small>{text.noRoc}</small>;
  const place = ([x, y]: number[]) => [MARGIN + SIDE * x, 8 + SIDE * (1 - y)];
  const share = (ratio: Ratio) => ratio.part / Math.max(ratio.whole, 1);
  const [cx, cy] = place([1 - share(ratios.specificity), share(ratios.recall)]);
  const title = text.roc({ area: fixed(roc.area) });
  return (
    <figure class="roc">
      <svg viewBox={`0 0 ${SIDE + MARGIN + 8} ${SIDE + MARGIN + 8}`} role="img" aria-label={title}>
        <path class="frame" d={`M${place([0, 0])}v${-SIDE}h${SIDE}v${SIDE}zL${place([1, 1])}`} />
        <polyline points={roc.points.map(place).join(" ")} />
        <circle cx={cx} cy={cy} r={5} />
        {[0, 0.5, 1].map((tick) => (
          <g key={tick}>
            <text x={place([tick, 0])[0]} y={SIDE + 20}>
              {significant(tick)}
            </text>
            <text x={MARGIN - 9} y={place([0, tick])[1] + 3}>
              {significant(tick)}
            </text>
          </g>
        ))}
        <text x={MARGIN + SIDE / 2} y={SIDE + 34}>
          {text.falseRate}
        </text>
        <text transform={`translate(8 ${8 + SIDE / 2}) rotate(-90)`}>{text.trueRate}</text>
      </svg>
      <figcaption>{title}</figcaption>
    </figure>
  );
}

function Threshold({ name }: { name: string }) {
  const text = confusionText.value;
  const shared = {
    label: text.threshold,
    value: choices.value.threshold,
    min: 0,
    max: 1,
    step: 0.01,
    disabled: activity.value?.locked.includes("settings"),
    onChange: (setThreshold: number, gesture: number) => sendLatest({ setThreshold }, gesture),
  };
  return (
    <div class="threshold" data-control="threshold">
      <Setting text={{ name: text.threshold, hint: text.thresholdHint({ name }) }}>
        <NumberField {...shared} digits={2} />
      </Setting>
      <Slider {...shared} />
    </div>
  );
}

/** Every ratio with its fraction spelled out, and for two classes the threshold and ROC curve. */
export function Ratios({
  judged,
  confusion,
  hasThreshold,
}: ConfusionProps & { hasThreshold?: boolean }) {
  const text = confusionText.value;
  const [chosen, choose] = useState<number>();
  if (!confusion.value) return null;
  const { accuracy, classes } = confusion.value;
  const names = confusion.value.names.map(nameOf);
  const hasRoc = summary.value.outputNames.length === 1;
  const positive = Math.min(chosen ?? (hasRoc ? 1 : 0), names.length - 1);
  const ratios = classes[positive];
  const numbers = Object.fromEntries(
    COUNTS.map((count) => [count, whole(ratios[count])]),
  ) as Record<Count, string>;
  return (
    <div class="ratios">
      <div>
        <div class="row">
          <b>{text.positive}</b>
          <Select<string>
            label={text.positive}
            value={String(positive)}
            options={Object.fromEntries(names.entries())}
            onChange={(index) => choose(Number(index))}
          />
        </div>
        <p class="ratio-counts">
          {COUNTS.map((count) => (
            <small key={count}>
              <b>{numbers[count]}</b> {text.counts[count]} ({text.short[count]})
            </small>
          ))}
        </p>
        <table>
          <tbody>
            <RatioRow
              name={text.accuracy}
              formula={text.rightOverAll}
              numbers={`${whole(accuracy.part)} / ${whole(accuracy.whole)}`}
              ratio={accuracy}
            />
            {(Object.keys(FORMULAS) as (keyof typeof FORMULAS)[]).map((name) => (
              <RatioRow
                key={name}
                name={text[name]}
                formula={FORMULAS[name](text.short)}
                numbers={FORMULAS[name](numbers)}
                ratio={ratios[name]}
              />
            ))}
          </tbody>
        </table>
      </div>
      {hasRoc && (
        <div class="two-classes">
          <RocCurve judged={judged} positive={positive} ratios={ratios} />
          {hasThreshold && <Threshold name={names[1]} />}
        </div>
      )}
    </div>
  );
}
