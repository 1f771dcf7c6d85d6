import type { RowsEdit, RowsScene, TruthTable } from "../../../pkg/ardoise.js";
import { rowsText, simpleText } from "../../i18n/texts";
import { send, useView } from "../../state/engine";
import { summary } from "../../state/frame";
import { simpleView } from "../../state/view";
import { Detail } from "../../ui/Detail";
import { Guard } from "../../ui/Guard";
import { Stepper } from "../../ui/inputs";
import { Menu, MenuItem } from "../../ui/Menu";
import { Panel } from "../../ui/Panel";
import { examplesTitle } from "../Aim";
import { RowsTable } from "./RowsTable";
import "./rows.css";

const editRows = (rows: RowsEdit) => send({ board: { rows } });

function ReadyMenu({ scene }: { scene: RowsScene }) {
  const text = rowsText.value;
  return (
    <Menu button={scene.bits ? text.truthTable : text.numbers} dropdown class="push">
      {(close) => (
        <>
          {Object.entries(text.ready satisfies Record<TruthTable, unknown>).map(
            ([table, words]) => (
              <MenuItem
                key={table}
                {...words}
                onClick={() => editRows({ ready: table as TruthTable }).then(close)}
              />
            ),
          )}
          <MenuItem {...text.dataTable} onClick={() => send({ newBoard: "table" })} />
        </>
      )}
    </Menu>
  );
}

function BitCounts({ bits: [inputs, outputs], most }: { bits: [number, number]; most: number }) {
  const counts = { inputs, outputs };
  return (
    <div class="row wrap bit-counts">
      {(["inputs", "outputs"] as const).map((side) => {
        const { name, fewer, more } = rowsText.value[side];
        return (
          <div key={side} class="row">
            <small>{name}</small>
            <Stepper
              value={counts[side]}
              labels={[fewer, more]}
              min={1}
              max={most}
              onChange={(count) => editRows({ bits: { ...counts, [side]: count } })}
            />
          </div>
        );
      })}
    </div>
  );
}

/** A truth table to edit, or the rows that a program gave. */
export function RowsPanel() {
  const text = rowsText.value;
  const scene = useView("rowsScene", [], "data").value;
  const menu = scene && (
    <Guard control="data">
      <ReadyMenu scene={scene} />
    </Guard>
  );
  return (
    <Panel title={examplesTitle.value} area="data" class="rows" tools={menu}>
      {scene?.bits && !simpleView.value && (
        <Guard control="data">
          <BitCounts bits={scene.bits} most={scene.mostBits} />
        </Guard>
      )}
      {scene && <RowsTable scene={scene} edit={editRows} />}
      <Detail>{scene && <small>{scene.bits ? text.bitsHint : text.numbersHint}</small>}</Detail>
      {simpleView.value && summary.value.counts[2] > 0 && (
        <small>{simpleText.value.heldRows}</small>
      )}
    </Panel>
  );
}
