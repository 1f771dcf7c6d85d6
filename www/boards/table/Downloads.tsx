import { fileWording } from "../../i18n/names";
import { percent } from "../../i18n/numbers";
import { sheetText, tableText } from "../../i18n/texts";
import { call, useView } from "../../state/engine";
import { summary } from "../../state/frame";
import { download } from "../../ui/download";
import { MenuItem } from "../../ui/Menu";
import { type SceneProps, tableName } from "./parts";
import { readBy } from "./state";

function wording() {
  const { inputNames, classNames } = summary.value;
  return fileWording([...inputNames, ...classNames], sheetText.value.inFiles);
}

export function Downloads({ scene, close }: SceneProps & { close(): void }) {
  const { preparedFile, predictionsFile } = sheetText.value;
  const answered = useView("tableAnswered", []).value ?? 0;
  const save = async (writing: Promise<string | undefined>, suffix: string) => {
    close();
    const csv = await writing;
    if (csv) download(`${tableName(scene).replace(/\.\w+$/, "")}-${suffix}.csv`, csv);
  };
  return (
    <>
      <MenuItem
        name={preparedFile.name}
        hint={preparedFile.hint}
        onClick={() => save(call("tablePreparedCsv", wording(), readBy.value), preparedFile.file)}
      />
      <MenuItem
        name={predictionsFile.name}
        hint={
          answered < 1 ? `${tableText.value.working}… ${percent(answered)}` : predictionsFile.hint
        }
        disabled={answered < 1}
        onClick={() => save(call("tablePredictionsCsv", wording()), predictionsFile.file)}
      />
    </>
  );
}
