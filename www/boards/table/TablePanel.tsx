import { useLayoutEffect } from "preact/hooks";
import { nameOf } from "../../i18n/names";
import { sheetText, tableText } from "../../i18n/texts";
import { phase, summary } from "../../state/frame";
import { lessonPlace } from "../../state/lesson";
import { simpleView } from "../../state/view";
import { Detail } from "../../ui/Detail";
import { Guard } from "../../ui/Guard";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/inputs";
import { Menu } from "../../ui/Menu";
import { Advice, Panel } from "../../ui/Panel";
import { examplesTitle } from "../Aim";
import { Downloads } from "./Downloads";
import { Errors } from "./Errors";
import { NewRow } from "./NewRow";
import { Prepare } from "./Prepare";
import { columnNames, ListSelect, type SceneProps } from "./parts";
import { Rows } from "./Rows";
import { ScatterPlot } from "./ScatterPlot";
import { SourceMenu } from "./SourceMenu";
import { editTable, preparing, startProblem, tableScene, tableView } from "./state";
import "./table.css";

const VIEWS = { plot: ScatterPlot, rows: Rows, row: NewRow, errors: Errors };
const GRID = "M2 3h12v10H2zM2 6.5h12M6.5 3v10";
const DOWNLOAD = "M8 2.5v8M4.5 7.5L8 11l3.5-3.5M3 13.5h10";
const MOST_NAMED = 3;

function Task({ scene }: SceneProps) {
  const text = tableText.value;
  const { counts, inputNames } = summary.value;
  return (
    <div class="row table-task">
      <Guard control="data">
        {text.predict}
        <ListSelect
          label={text.predict}
          names={columnNames(scene)}
          value={scene.columns.findIndex((column) => column.role === "target")}
          onChange={(predict) => startProblem({ predict })}
        />
      </Guard>
      <Detail>
        <small class="push">
          {text.size({ rows: counts[0] + counts[1] + counts[2], inputs: inputNames.length })}
        </small>
      </Detail>
    </div>
  );
}

/** The columns and rows that the models do not see. A click leads to them. */
function LeftOut({ scene: { columns, rows, counts } }: SceneProps) {
  const text = tableText.value;
  const ignored = columns.filter(({ role }) => role === "ignored");
  const dropped = rows - counts[0] - counts[1] - counts[2];
  const names = ignored.slice(0, MOST_NAMED).map(({ name, useless }) => {
    return useless ? `${nameOf(name)} (${sheetText.value.useless[useless].name})` : nameOf(name);
  });
  const more =
    ignored.length > MOST_NAMED ? ` ${text.andMore({ count: ignored.length - MOST_NAMED })}` : "";
  const remarks = [
    ignored.length > 0 && text.ignored({ names: names.join(", ") + more }),
    dropped > 0 && text.dropped({ count: dropped }),
  ].filter(Boolean);
  if (remarks.length === 0) return null;
  if (simpleView.value) return <small>{remarks.join(" · ")}</small>;
  const first = Math.max(columns.indexOf(ignored[0]), 0);
  return (
    <button type="button" class="quiet table-left-out" onClick={() => prepare(first)}>
      {remarks.join(" · ")}
    </button>
  );
}

function UntrainedAdvice({ scene: { untrained, split } }: SceneProps) {
  if (untrained.length === 0 || !split.inFileOrder) return null;
  const text = tableText.value;
  const names = untrained.slice(0, 3).map((index) => nameOf(summary.value.classNames[index]));
  return (
    <Advice>
      {text.untrained({ names: names.join(", ") })}
      <Guard control="data">
        <button
          type="button"
          onClick={() => editTable({ split: { ...split, inFileOrder: false } })}
        >
          {text.splitAtRandom}
        </button>
      </Guard>
    </Advice>
  );
}

function Views({ scene }: SceneProps) {
  const text = tableText.value;
  const { plot, rows, row, errors } = text.views;
  const views: Partial<typeof text.views> = simpleView.value
    ? { plot, rows, row }
    : { plot, row, errors };
  const view = tableView.value in views ? tableView.value : "plot";
  const View = VIEWS[view];
  const choice = (
    <Segmented
      label={text.view}
      value={view}
      options={views}
      optionControls={{ errors: "table-errors" }}
      onChange={(chosen) => {
        tableView.value = chosen;
      }}
    />
  );
  return (
    <>
      {simpleView.value ? (
        <div class="table-choices">
          {choice}
          {view !== "row" && <Task scene={scene} />}
        </div>
      ) : (
        <Task scene={scene} />
      )}
      <LeftOut scene={scene} />
      <UntrainedAdvice scene={scene} />
      <Detail>{choice}</Detail>
      <View scene={scene} />
    </>
  );
}

/** The simple view's sentence is about the ringed row, which only the plot shows. */
function showRingedRow(now: string) {
  if (simpleView.peek() && (now === "propagated" || now === "learned")) tableView.value = "plot";
}

function prepare(column: number | undefined) {
  preparing.value = column;
}

export function TablePanel() {
  const [text, { title, download, done }] = [tableText.value, sheetText.value];
  const scene = tableScene.value;
  const isPreparing = preparing.value !== undefined && !simpleView.value;
  // A step of a lesson starts from the plot that it speaks of.
  useLayoutEffect(() => lessonPlace.subscribe(() => prepare(undefined)), []);
  useLayoutEffect(() => phase.subscribe(showRingedRow), []);
  const tools = scene && (
    <>
      <Guard control="data">
        <SourceMenu scene={scene} />
      </Guard>
      <Detail>
        <span>
          <Menu
            label={download}
            dropdown={isPreparing}
            class={isPreparing ? undefined : "icon-button"}
            button={isPreparing ? download : <Icon path={DOWNLOAD} />}
          >
            {(close) => <Downloads scene={scene} close={close} />}
          </Menu>
        </span>
        <button
          type="button"
          class={isPreparing ? "primary" : undefined}
          data-control="prepare"
          data-opens="split"
          onClick={() => prepare(isPreparing ? undefined : 0)}
        >
          {!isPreparing && <Icon path={GRID} />}
          {isPreparing ? done : text.prepare}
        </button>
      </Detail>
    </>
  );
  return (
    <Panel
      title={isPreparing ? title : examplesTitle.value}
      area="data"
      class={isPreparing ? "table-panel table-prepare" : "table-panel"}
      tools={tools}
    >
      {scene && (isPreparing ? <Prepare scene={scene} /> : <Views scene={scene} />)}
    </Panel>
  );
}
