import { useRef, useState } from "preact/hooks";
import type { SampleTable } from "../../../pkg/ardoise.js";
import { sampleText, tableText } from "../../i18n/texts";
import { send } from "../../state/engine";
import { importing } from "../../state/importing";
import { FileInput } from "../../ui/FileInput";
import { Menu, MenuItem } from "../../ui/Menu";
import { PasteDialog } from "./PasteDialog";
import { type SceneProps, tableName } from "./parts";
import { startProblem } from "./state";

const REAL: SampleTable[] = ["iris", "penguins", "wine", "breast-cancer"];
const GENERATED: SampleTable[] = ["flats", "biased-screening", "fair-screening", "clinic", "town"];

export function SourceMenu({ scene }: SceneProps) {
  const text = tableText.value;
  const chooser = useRef<HTMLInputElement>(null);
  const [pasting, setPasting] = useState(false);

  function items(close: () => void) {
    const item = (name: string, hint: string, action: () => void, current?: boolean) => (
      <MenuItem
        key={name}
        name={name}
        hint={hint}
        current={current}
        onClick={() => {
          close();
          action();
        }}
      />
    );
    const sampleItem = (sample: SampleTable) => {
      const { name, about, credit } = sampleText.value[sample];
      const hint = REAL.includes(sample) ? `${about}\n${credit}` : about;
      return item(name, hint, () => startProblem({ sample }), sample === scene.sample);
    };
    return (
      <div class="table-sources">
        <div>
          <h3>{text.yours}</h3>
          {item(text.open, text.openHint, () => chooser.current?.click())}
          {item(text.paste, text.pasteHint, () => setPasting(true))}
          {item(text.truthTable, text.truthTableHint, () => send({ newBoard: "rows" }))}
          <h3>{text.generated}</h3>
          {GENERATED.map(sampleItem)}
        </div>
        <div>
          <h3>{text.real}</h3>
          {REAL.map(sampleItem)}
        </div>
      </div>
    );
  }

  return (
    <>
      <Menu
        class="table-source push"
        control="tables"
        label={text.choose({ name: tableName(scene) })}
        dropdown
        button={<span>{tableName(scene)}</span>}
      >
        {items}
      </Menu>
      <FileInput
        field={chooser}
        accept=".csv,.tsv,.txt,.tab,.dat,.data,.xlsx,.xlsm,.xls,.ods,.arff,.json,.html,text/*"
        onFiles={([file]) => {
          importing.value = file;
        }}
      />
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </>
  );
}
