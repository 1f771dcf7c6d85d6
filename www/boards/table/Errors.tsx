import { useState } from "preact/hooks";
import type { ErrorsRequest, GroupErrors, Model, Part, ValueErrors } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { amount, percent, whole } from "../../i18n/numbers";
import { shellText, tableText } from "../../i18n/texts";
import { MODELS, modelOptions } from "../../models/registry";
import { PARTS } from "../../panels/parts";
import { useView } from "../../state/engine";
import { isCompared, models, summary } from "../../state/frame";
import { emphasis } from "../../state/preferences";
import { drawExample } from "../../ui/ClassMark";
import { freshContext, type Size, useCanvas } from "../../ui/canvas";
import { Segmented, Select } from "../../ui/inputs";
import { ShareBar } from "../../ui/ShareBar";
import { Chart, markRadius, pixelsOf } from "./Chart";
import { ListSelect, type SceneProps } from "./parts";
import { chosenGroup } from "./state";

function Spots({ spots, size, heldOut }: { spots: number[]; size: Size; heldOut: boolean }) {
  const canvas = useCanvas(
    (canvas) => {
      const context = freshContext(canvas, size);
      const radius = markRadius(spots.length / 2) * emphasis.value;
      for (let at = 0; at < spots.length; at += 2) {
        drawExample(context, {
          ...pixelsOf(size, spots[at], spots[at + 1]),
          radius,
          value: 0,
          heldOut,
        });
      }
    },
    [spots, size],
  );
  return <canvas ref={canvas} role="img" aria-label={tableText.value.predictedAgainstActual} />;
}

function Regression({ errors, heldOut }: { errors: ValueErrors; heldOut: boolean }) {
  const text = tableText.value;
  const axis = { low: errors.range[0], high: errors.range[1] };
  const figures = [
    [text.meanError, errors.meanAbsolute],
    [text.rootMeanSquare, errors.rootMeanSquare],
    [text.baseline, errors.baseline],
  ] as const;
  return (
    <>
      <div class="table-figures">
        {figures.map(([name, value]) => (
          <p key={name}>
            <b>{amount(value)}</b>
            <small>{name}</small>
          </p>
        ))}
      </div>
      <Chart axes={[axis, axis]}>
        {(size) => (
          <>
            <svg aria-hidden="true">
              <path class="diagonal" d={`M0 ${size.height}L${size.width} 0`} />
              <text x={8} y={18}>
                ↑ {text.predicted}
              </text>
              <text x={size.width - 8} y={size.height - 8} text-anchor="end">
                {text.actual} →
              </text>
            </svg>
            <Spots spots={errors.spots} size={size} heldOut={heldOut} />
          </>
        )}
      </Chart>
    </>
  );
}

function Groups({ groups, isRegression }: { groups: GroupErrors[]; isRegression: boolean }) {
  const text = tableText.value;
  const score = (group: GroupErrors) =>
    isRegression ? group.meanError : group.wrong / group.judged || 0;
  const worst = isRegression ? Math.max(...groups.map(score)) : 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="table-groups" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.group}</th>
            <th scope="col">{text.inTraining}</th>
            <th scope="col">{isRegression ? text.meanError : text.wrong}</th>
          </tr>
        </thead>
        <tbody>
          {groups.map((group, at) => (
            <tr key={at}>
              <th scope="row">{nameOf(group.name ?? text.missing)}</th>
              <td>
                {whole(group.training)}
                <ShareBar
                  share={group.training / summary.value.counts[0]}
                  colour="var(--muted-line)"
                />
              </td>
              <td>
                <b>{group.judged === 0 ? "—" : (isRegression ? amount : percent)(score(group))}</b>{" "}
                {!isRegression && (
                  <small>{text.outOf({ some: group.wrong, all: group.judged })}</small>
                )}
                <ShareBar share={score(group) / worst} colour="var(--bad)" />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Findings({ request }: { request: ErrorsRequest }) {
  const text = tableText.value;
  const errors = useView("tableErrors", [request]).value;
  if (!errors) return null;
  const { values, groups, judged } = errors;
  const { InForce } = MODELS[request.model];
  const total = summary.value.counts[PARTS.indexOf(request.part)];
  return (
    <>
      {judged < total && <progress aria-label={text.working} value={judged / total} />}
      <div class="table-in-force">{InForce && <InForce />}</div>
      {values && <Regression errors={values} heldOut={request.part !== "train"} />}
      {groups.length > 0 && <Groups groups={groups} isRegression={values !== undefined} />}
      {groups.length > 0 && !values && <small>{text.groupHint}</small>}
    </>
  );
}

export function Errors({ scene: { columns, groupable } }: SceneProps) {
  const text = tableText.value;
  const { counts, task, outputNames } = summary.value;
  const [chosenPart, setPart] = useState<Part>("test");
  const [target, setTarget] = useState(0);
  const [chosenModel, setModel] = useState<Model>();
  const model = models.value.find((each) => each === chosenModel) ?? models.value[0];
  const parts = PARTS.filter((_, at) => counts[at] > 0);
  const part = parts.includes(chosenPart) ? chosenPart : parts[parts.length - 1];
  const isRegression = task === "values";
  const textual = groupable.find(
    (at) => columns[at].kind === "text" && columns[at].role !== "target",
  );
  const byDefault = isRegression ? -1 : (textual ?? groupable.at(-1) ?? -1);
  const wanted = chosenGroup.value ?? byDefault;
  const group = groupable.includes(wanted) ? wanted : byDefault;
  return (
    <>
      <div class="row table-axes">
        <Select<Part>
          label={text.rowsJudged}
          value={part}
          options={Object.fromEntries(parts.map((part) => [part, shellText.value.parts[part]]))}
          onChange={setPart}
        />
        {isRegression && outputNames.length > 1 && (
          <ListSelect label={text.target} names={outputNames} value={target} onChange={setTarget} />
        )}
        {groupable.length > 0 && (
          <>
            <span>{text.groupBy}</span>
            <ListSelect
              label={text.groupBy}
              names={columns.map(({ name }, at) => (groupable.includes(at) ? name : undefined))}
              value={group}
              none={isRegression ? text.noGroup : undefined}
              onChange={(column) => {
                chosenGroup.value = column;
              }}
            />
          </>
        )}
      </div>
      {isCompared.value && (
        <Segmented<Model>
          label={shellText.value.model}
          value={model}
          options={modelOptions(models.value)}
          onChange={setModel}
        />
      )}
      {!isRegression && group < 0 && <small>{text.noGroups}</small>}
      <Findings
        request={{
          part,
          target,
          model,
          group: group < 0 ? undefined : group,
        }}
      />
    </>
  );
}
