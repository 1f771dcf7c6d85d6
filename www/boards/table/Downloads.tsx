import { allWords, wordsOf } from "../../i18n/names";
import { hasDecimalComma, percent } from "../../i18n/numbers";
import { shellText } from "../../i18n/shell";
import { tableText } from "../../i18n/table/panel";
import { sheetText } from "../../i18n/table/sheet";
import { call, useView } from "../../state/engine";
import { summary } from "../../state/frame";
import { readBy } from "../../state/table";
import { download } from "../../ui/download";
import { MenuItem } from "../../ui/Menu";
import { type SceneProps, tableName } from "./parts";

function wording() {
  const { inputNames, classNames } = summary.value;
  const words = {
    ...allWords(),
    ...wordsOf([...inputNames, ...classNames]),
    ...shellText.value.parts,
    ...sheetText.value.inFiles,
  };
  return { words: Object.entries<string>(words), decimalComma: hasDecimalComma() };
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
        name={preparedFile[0]}
        hint={preparedFile[1]}
        onClick={() => save(call("tablePreparedCsv", wording(), readBy.value), preparedFile[2])}
      />
      <MenuItem
        name={predictionsFile[0]}
        hint={
          answered < 1 ? `${tableText.value.working}… ${percent(answered)}` : predictionsFile[1]
        }
        disabled={answered < 1}
        onClick={() => save(call("tablePredictionsCsv", wording()), predictionsFile[2])}
      />
    </>
  );
}
