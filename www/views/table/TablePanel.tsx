import { nameOf } from "../../i18n/names";
import { tableText } from "../../i18n/table/panel";
import { summary } from "../../state/frame";
import { editTable, preparing, startProblem, tableScene, tableView } from "../../state/table";
import { Guard } from "../widgets/Guard";
import { Icon } from "../widgets/Icon";
import { Segmented } from "../widgets/inputs";
import { Advice, Panel } from "../widgets/Panel";
import { Errors } from "./Errors";
import { NewRow } from "./NewRow";
import { PrepareDialog } from "./PrepareDialog";
import { columnNames, ListSelect, type SceneProps } from "./parts";
import { ScatterPlot } from "./ScatterPlot";
import { SourceMenu } from "./SourceMenu";
import "./table.css";

const VIEWS = { plot: ScatterPlot, row: NewRow, errors: Errors };
const GRID = "M2 3h12v10H2zM2 6.5h12M6.5 3v10";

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
      <small class="push">{text.size(counts[0] + counts[1] + counts[2], inputNames.length)}</small>
    </div>
  );
}

function UntrainedAdvice({ scene: { untrained, split } }: SceneProps) {
  if (untrained.length === 0 || !split.inFileOrder) return null;
  const text = tableText.value;
  const names = untrained.slice(0, 3).map((index) => nameOf(summary.value.classNames[index]));
  return (
    <Advice>
      {text.untrained(names.join(", "))}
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

export function TablePanel() {
  const text = tableText.value;
  const scene = tableScene.value;
  const View = VIEWS[tableView.value];
  const tools = scene && (
    <>
      <Guard control="data">
        <SourceMenu scene={scene} />
      </Guard>
      <button
        type="button"
        onClick={() => {
          preparing.value = 0;
        }}
      >
        <Icon path={GRID} />
        {text.prepare}
      </button>
    </>
  );
  return (
    <Panel title={text.data} area="data" class="table-panel" tools={tools}>
      {scene && (
        <>
          <Task scene={scene} />
          <UntrainedAdvice scene={scene} />
          <Segmented
            label={text.view}
            value={tableView.value}
            options={text.views}
            onChange={(view) => {
              tableView.value = view;
            }}
          />
          <View scene={scene} />
          {preparing.value !== undefined && <PrepareDialog scene={scene} />}
        </>
      )}
    </Panel>
  );
}
