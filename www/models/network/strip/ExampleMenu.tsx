import { significant, visible, whole } from "../../../i18n/numbers";
import { stripText } from "../../../i18n/texts";
import { className } from "../../../panels/AnswerLabel";
import { useCalmView } from "../../../state/calm";
import { send } from "../../../state/engine";
import { example, phase, summary, traits } from "../../../state/frame";
import { propagate } from "../../../state/walk";
import { Setting } from "../../../ui/inputs";
import { Menu, MenuItem } from "../../../ui/Menu";
import { NumberField } from "../../../ui/NumberField";

/** The chosen example leads the next batch. */
async function choose(row: number, gesture?: number) {
  send("pause");
  if (!(await send({ choose: row }, gesture))) return;
  example.value = 0;
  if (phase.value !== "propagated") propagate();
}

function Examples({ row, close }: { row: number; close(): void }) {
  const text = stripText.value;
  const { counts } = summary.value;
  const offered = useCalmView("offeredExamples", []).value ?? [];
  const isAll = offered.length === counts[0];
  const listed = isAll ? offered : [...offered].sort((a, b) => b.error - a.error);
  const list = (numbers: number[]) => numbers.map((number) => significant(number)).join(" ; ");
  return (
    <>
      <Setting text={text.nextExample}>
        <NumberField
          label={text.nextExample.name}
          value={row + 1}
          step={1}
          min={1}
          max={counts[0] + counts[1] + counts[2]}
          onChange={(number, gesture) => choose(number - 1, gesture)}
        />
      </Setting>
      <h3>{isAll ? text.allExamples : text.hardestExamples}</h3>
      <div class="offered">
        {listed.map((offer) => (
          <MenuItem
            key={offer.row}
            current={offer.row === row}
            name={
              <>
                <b>{whole(offer.row + 1)}</b>
                {offer.inputs.length > 0 && !traits.value.isText && `(${list(offer.inputs)}) → `}
                {offer.class === undefined ? list(offer.targets) : className(offer.class)}
                <small class="push">
                  {text.error} {visible(offer.error)}
                </small>
              </>
            }
            onClick={() => choose(offer.row).then(close)}
          />
        ))}
      </div>
    </>
  );
}

/** Names the example on display, and chooses the next one. */
export function ExampleMenu({ row }: { row: number }) {
  const text = stripText.value;
  return (
    <Menu
      button={text.example({ number: whole(row + 1) })}
      dropdown
      label={text.chooseExample({ number: whole(row + 1) })}
      class="example-menu"
    >
      {(close) => <Examples row={row} close={close} />}
    </Menu>
  );
}
