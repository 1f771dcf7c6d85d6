import { nameOf } from "../../i18n/names";
import { sheetText, tableText } from "../../i18n/texts";
import { useView } from "../../state/engine";
import { cellText, type SceneProps } from "./parts";
import "./cells.css";
import "./rows.css";

const MOST = { rows: 100, columns: 30 };

/** The first rows as they were written, for the simple view, which has no preparation sheet. */
export function Rows({ scene }: SceneProps) {
  const columns = scene.columns.slice(0, MOST.columns);
  const rows = useView("tableWindow", [0, MOST.rows, 0, columns.length, "network"], "data").value
    ?.rows;
  const isCut = scene.rows > MOST.rows || scene.columns.length > MOST.columns;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="table-cells table-rows" aria-label={sheetText.value.sheet} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map(({ name, role }, at) => (
                <th key={at} scope="col" data-role={role}>
                  {nameOf(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows?.map(({ row, cells }) => (
              <tr key={row}>
                {cells.map(({ raw }, at) => (
                  <td key={at} data-role={columns[at]?.role}>
                    {cellText(raw)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {isCut && (
        <small>
          {tableText.value.firstRows({ rows: scene.rows, columns: scene.columns.length })}
        </small>
      )}
    </>
  );
}
