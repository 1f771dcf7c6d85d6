import type { ListedRow, RowsEdit, RowsScene } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { fixed, significant } from "../../i18n/numbers";
import { rowsText } from "../../i18n/texts";
import { send, useView } from "../../state/engine";
import { diagram, isAllowed, summary } from "../../state/frame";
import { coarsePointer } from "../../state/preferences";
import { simpleView } from "../../state/view";
import { propagate } from "../../state/walk";
import { Detail } from "../../ui/Detail";
import { Icon, IconButton } from "../../ui/Icon";
import { useRowsInView } from "../../ui/TileGrid";

/** A program's rows may have thousands of columns. Only the first are listed. */
const MOST_COLUMNS = 16;

interface Props {
  scene: RowsScene;
  edit(edit: RowsEdit): void;
}

function Row({ scene, edit, listed }: Props & { listed: ListedRow }) {
  const text = rowsText.value;
  const { row, part, targets, outputs, right } = listed.answered;
  const isLocked = !isAllowed("data");
  const target = (value: number, output: number) =>
    scene.bits && !simpleView.value ? (
      <button
        type="button"
        class="bit"
        data-control="truth-table"
        aria-label={`${text.targetOf({ output: nameOf(summary.value.outputNames[output]), row: row + 1 })}, ${value}`}
        aria-pressed={value === 1}
        disabled={isLocked}
        onClick={() => edit({ flip: { row, output } })}
      >
        {value}
      </button>
    ) : (
      significant(value, 6)
    );
  return (
    <tr class={`${part} ${diagram.value.rows.includes(row) ? "in-step" : ""}`}>
      <Detail>
        <td class="control">
          <IconButton
            icon="right"
            class="quiet"
            label={text.useNext({ row: row + 1 })}
            disabled={part !== "train" || !isAllowed("learn")}
            onClick={async () => (await send({ choose: row })) && propagate()}
          />
        </td>
      </Detail>
      {listed.inputs.slice(0, MOST_COLUMNS).map((value, at) => (
        <td key={at}>{significant(value, 6)}</td>
      ))}
      {targets.slice(0, MOST_COLUMNS).map((value, at) => (
        <td key={at} class={`${at === 0 ? "group" : ""} ${scene.bits ? "control" : ""}`}>
          {target(value, at)}
        </td>
      ))}
      {targets.slice(0, MOST_COLUMNS).map((_, at) => (
        <td key={at} class={at === 0 ? "group answer" : "answer"}>
          {fixed(outputs[at] ?? Number.NaN, simpleView.value ? 2 : 3)}
        </td>
      ))}
      <td>
        {right !== undefined && (
          <span
            class={right ? "right" : "wrong"}
            role="img"
            aria-label={right ? text.right : text.wrong}
          >
            <Icon name={right ? "check" : "close"} />
          </span>
        )}
      </td>
      <Detail>
        <td class="group control">
          <label>
            <input
              type="checkbox"
              aria-label={text.holdOut({ row: row + 1 })}
              checked={part === "test"}
              disabled={isLocked}
              onChange={() => edit({ holdOut: row })}
            />
          </label>
        </td>
      </Detail>
    </tr>
  );
}

export function RowsTable({ scene, edit }: Props) {
  const text = rowsText.value;
  const view = useRowsInView(coarsePointer.value || simpleView.value ? 3.4 : 2.5);
  const rows = useView("rowsPage", [view.first, view.count]).value ?? [];
  const [inputs, outputs] = [summary.value.inputNames, summary.value.outputNames].map((names) =>
    names.slice(0, MOST_COLUMNS).map((name, at) => {
      const isCut = at === MOST_COLUMNS - 1 && names.length > MOST_COLUMNS;
      return nameOf(name) + (isCut ? " …" : "");
    }),
  );
  const heads = (names: string[], grouped: boolean) =>
    names.map((name, at) => (
      <th key={at} scope="col" class={grouped && at === 0 ? "group" : undefined}>
        {name}
      </th>
    ));
  const first = rows[0]?.answered.row ?? 0;
  const gap = (count: number) => `${Math.max(count, 0) * view.rowHeight}px`;
  const style = {
    "--row": `${view.rowHeight}px`,
    "--above": gap(first),
    "--below": gap(scene.count - first - rows.length),
  };
  return (
    <div class="rows-table" style={style} {...view.scroller}>
      <table aria-label={scene.bits ? text.truthTable : text.numbers}>
        <thead>
          <tr>
            <Detail>
              <td rowSpan={2} />
            </Detail>
            <th colSpan={inputs.length}>{text.inputs.name}</th>
            <th colSpan={outputs.length} class="group">
              {text.target}
            </th>
            <th colSpan={outputs.length + 1} class="group">
              {text.answer}
            </th>
            <Detail>
              <th rowSpan={2} class="group">
                {text.test}
              </th>
            </Detail>
          </tr>
          <tr>
            {heads(inputs, false)}
            {heads(outputs, true)}
            {heads(outputs, true)}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((listed) => (
            <Row key={listed.answered.row} scene={scene} edit={edit} listed={listed} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
