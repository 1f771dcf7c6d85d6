import type { Pixels, WorkGlance } from "../../../pkg/ardoise.js";
import { whole } from "../../i18n/numbers";
import { classText } from "../../i18n/texts";
import { imageOf, putImage, useCanvas } from "../../ui/canvas";
import { Icon, IconButton } from "../../ui/Icon";
import {
  type Column,
  changesOf,
  columns,
  inWords,
  markingOf,
  nameOf,
  order,
  platformName,
  remarksOn,
  sorted,
} from "./columns";
import { openPupil } from "./reviewing";
import { type Pupil, remove } from "./roll";

const FLAG = "M4 14V2.5h8.5L10.5 5.5l2 3H4";

function Drawn({ picture }: { picture: Pixels | undefined }) {
  const ref = useCanvas((canvas) => picture && putImage(canvas, imageOf(picture)), [picture]);
  return <canvas ref={ref} class="work-picture" />;
}

export function WorkPicture({ picture }: { picture: WorkGlance | undefined }) {
  if (!Array.isArray(picture)) return <Drawn picture={picture} />;
  return (
    <span class="work-picture work-lines" aria-hidden="true">
      {picture.map((line, at) => (
        <span key={at} dir="auto">
          {line}
        </span>
      ))}
    </span>
  );
}

export function Verdict({ isRight, label }: { isRight: boolean; label: string }) {
  return (
    <span
      class={isRight ? "roll-verdict right" : "roll-verdict wrong"}
      role="img"
      aria-label={label}
    >
      <Icon name={isRight ? "check" : "close"} />
    </span>
  );
}

export function Mark({ pupil }: { pupil: Pupil }) {
  const marking = markingOf(pupil);
  return marking?.possible ? (
    <b>{`${whole(marking.earned)} / ${whole(marking.possible)}`}</b>
  ) : null;
}

export const Changes = ({ pupil }: { pupil: Pupil }) => (
  <>
    {changesOf(pupil).map((change) => (
      <span key={change} class="roll-change">
        <Icon path={FLAG} /> {change}{" "}
      </span>
    ))}
  </>
);

function Content({ column, pupil }: { column: Column; pupil: Pupil }) {
  const text = classText.value;
  if (column.kind === "mark") return <Mark pupil={pupil} />;
  if (column.kind === "notes") {
    return (
      <>
        <Changes pupil={pupil} />
        <small>{remarksOn(pupil).join(" ")}</small>
      </>
    );
  }
  const { value, isRight } = column.cell(pupil);
  const [yes, no] = column.kind === "goal" ? [text.reached, text.missed] : [text.right, text.wrong];
  return (
    <div>
      {isRight !== undefined && <Verdict isRight={isRight} label={isRight ? yes : no} />}
      {column.kind === "answer" && <span dir="auto">{inWords(value)}</span>}
    </div>
  );
}

function Row({ pupil }: { pupil: Pupil }) {
  const name = nameOf(pupil);
  const account = platformName(pupil);
  return (
    // The name is the button. A click elsewhere is a shortcut, unless it selects text.
    <tr onClick={() => getSelection()?.isCollapsed !== false && openPupil(pupil)}>
      <th scope="row">
        <button type="button" class="quiet" title={pupil.path} data-pupil={pupil.id}>
          <WorkPicture picture={pupil.picture} />
          <span>
            <bdi>{name}</bdi>
            {account && account !== name && <small>{account}</small>}
          </span>
        </button>
      </th>
      {columns.value.slice(1).map((column) => (
        <td key={column.key} data-kind={column.kind}>
          <Content column={column} pupil={pupil} />
        </td>
      ))}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: it only keeps the button's click from the row */}
      <td data-kind="removal" onClick={(event) => event.stopPropagation()}>
        <IconButton
          icon="bin"
          class="quiet"
          label={classText.value.remove({ name })}
          onClick={() => remove(pupil)}
        />
      </td>
    </tr>
  );
}

function Heading({ column: { key: id, kind, heading, detail } }: { column: Column }) {
  const isSorted = order.value.key === id;
  const { isReversed } = order.value;
  const sort = () => {
    order.value = { key: id, isReversed: isSorted && !isReversed };
  };
  const direction = isReversed ? "descending" : "ascending";
  return (
    <th scope="col" data-kind={kind} aria-sort={isSorted ? direction : undefined}>
      <button type="button" class="quiet" title={detail} onClick={sort}>
        <span>
          {heading}
          <Icon name="down" />
        </span>
        {detail && <small>{detail}</small>}
      </button>
    </th>
  );
}

export const ClassTable = () => (
  <div class="roll-table">
    <table>
      <thead>
        <tr>
          {columns.value.map((column) => (
            <Heading key={column.key} column={column} />
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {sorted.value.map((pupil) => (
          <Row key={pupil.id} pupil={pupil} />
        ))}
      </tbody>
    </table>
  </div>
);
