import type { ComponentChild } from "preact";
import type { NeighboursSheet } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { fixed } from "../../i18n/numbers";
import { worksheetText } from "../../i18n/texts";
import { type Edition, Fact, given, Sheet } from "../../panels/worksheet/Sheet";
import { classShape } from "../../ui/ClassMark";
import { longest, tickLabel, ticks } from "../../ui/ticks";

const DIGITS = 3;
const DISTANCES = {
  euclidean: "d = √( Σ (x − q)² )",
  manhattan: "d = Σ |x − q|",
  chebyshev: "d = max |x − q|",
};

/** The width of a digit on an axis. */
const DIGIT = 4.6;

const letter = (index: number) => String.fromCharCode(65 + index);

/** One or two inputs, on one scale for both so that distances look right. */
function Scatter({ sheet, isKey }: { sheet: NeighboursSheet; isKey: boolean }) {
  const points = [sheet.query, ...sheet.examples.map(({ values }) => values)];
  const ranges = sheet.query.map((_, axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const span = 1.2 * Math.max(...ranges.map(([low, high]) => high - low)) || 1;
  const starts = ranges.map(([low, high]) => (low + high - span) / 2);
  const isFlat = ranges.length === 1;
  const [width, height] = isFlat ? [280, 70] : [190, 190];
  const [acrossWidth, upWidth = 0] = starts.map(
    (start) => DIGIT * longest(ticks(start, start + span, 7).map(tickLabel)),
  );
  const margin = Math.max(upWidth + 4, acrossWidth / 2, 30);
  const x = (value: number) => margin + ((value - starts[0]) / span) * width;
  const y = (value: number) => (isFlat ? height / 2 : height * (1 - (value - starts[1]) / span));
  const at = ([across, up]: number[]) => `translate(${x(across)} ${y(up)})`;
  /** Away from the nearest other point, so that close points keep their letters apart. */
  function label(text: string, values: number[]) {
    const offsets = points
      .filter((other) => other !== values)
      .map((other) => [x(values[0]) - x(other[0]), y(values[1]) - y(other[1])]);
    const [[dx, dy]] = offsets.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
    const angle =
      isFlat || Math.hypot(dx, dy) > 20
        ? (text === "q" ? 1 : -1) * (Math.PI / 2)
        : Math.atan2(dy, dx);
    return (
      <text x={9 * Math.cos(angle)} y={9 * Math.sin(angle)}>
        {text}
      </text>
    );
  }
  const count = Math.min(7, width / (acrossWidth + DIGIT));
  const [across, up = []] = starts.map((start) => ticks(start, start + span, count));
  const grid = [
    ...across.map((tick) => `M${x(tick)} 0v${height}`),
    ...up.map((tick) => `M${margin} ${y(tick)}h${width}`),
  ];
  return (
    <svg
      class="scatter"
      viewBox={`0 -4 ${width + margin + Math.max(acrossWidth / 2, 10)} ${height + 22}`}
      role="img"
      aria-label={worksheetText.value.neighbours.diagram}
    >
      <path class="grid-lines" d={grid.join("")} />
      <path class="thin" d={`M${margin} 0h${width}v${height}h${-width}z`} />
      {across.map((tick) => (
        <text key={tick} x={x(tick)} y={height + 9}>
          {tickLabel(tick)}
        </text>
      ))}
      {up.map((tick) => (
        <text key={tick} x={margin / 2} y={y(tick)}>
          {tickLabel(tick)}
        </text>
      ))}
      {sheet.examples.map(({ values, target, rank }, index) => (
        <g key={index} transform={at(values)}>
          {isKey && rank <= (sheet.settings.k ?? 0) && <circle r="5.5" class="thin" />}
          <path d={classShape(sheet.task === "classes" ? target[0] : 0)} transform="scale(2.6)" />
          {label(letter(index), values)}
        </g>
      ))}
      <g transform={at(sheet.query)}>
        <path class="cross" d="M-3-3l6 6m0-6l-6 6" />
        {label("q", sheet.query)}
      </g>
    </svg>
  );
}

export function NeighboursSheetView({ sheet, ...edition }: { sheet: NeighboursSheet } & Edition) {
  const text = worksheetText.value.neighbours;
  const { k = 1, metric = "euclidean", weighted, scaled } = sheet.settings;
  const { task, verdict, examples } = sheet;
  const [inputs, answers] = [sheet.inputNames.map(nameOf), sheet.answerNames.map(nameOf)];
  const hasClasses = task === "classes";
  const key = (answer: string) => (edition.isKey ? answer : "");
  const blank = (answer: string) => <span class="blank">{key(answer)}</span>;
  const named = (names: string[], show: (at: number) => ComponentChild) =>
    names.map((name, at) => (
      <span key={at} class="value">
        {name} = {show(at)}
      </span>
    ));
  const nearest = verdict.weights.map((_, at) => examples.findIndex(({ rank }) => rank === at + 1));
  return (
    <Sheet title={text.title} digits={DIGITS} row={7.5} {...edition}>
      <div class="sheet-top roomy">
        {inputs.length <= 2 && <Scatter sheet={sheet} isKey={edition.isKey} />}
        <div>
          <Fact name={`${text.query} q`}>{named(inputs, (at) => given(sheet.query[at]))}</Fact>
          <Fact name={text.metrics[metric]}>{DISTANCES[metric]}</Fact>
          <b>k = {k}</b>
          {scaled && <p>{text.scaled}</p>}
        </div>
      </div>
      <h3>{text.distances}</h3>
      <p>{text.ranking}</p>
      <table class="roomy">
        <tbody>
          <tr>
            <td class="corner" />
            {[...inputs, ...(hasClasses ? [text.class] : answers)].map((name, at) => (
              <th key={at}>{name}</th>
            ))}
            <th class="first">{text.distanceHead}</th>
            <th>{text.rank}</th>
            {weighted && <th>{text.weight}</th>}
          </tr>
          {examples.map(({ values, target, distance, rank }, index) => (
            <tr key={index}>
              <th>{letter(index)}</th>
              {[...values, ...(hasClasses ? [] : target)].map((value, at) => (
                <td key={at}>{given(value)}</td>
              ))}
              {hasClasses && (
                <td>
                  <svg class="class-mark" viewBox="-1.5 -1.5 3 3" aria-hidden="true">
                    <path d={classShape(target[0])} />
                  </svg>{" "}
                  {answers[target[0]]}
                </td>
              )}
              <td class="blank first">{key(fixed(distance, DIGITS))}</td>
              <td class="blank">{key(String(rank))}</td>
              {weighted && (
                <td class="blank">
                  {key(rank <= k ? fixed(verdict.weights[rank - 1], DIGITS) : "—")}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{text.vote({ k })}</h3>
      <p>
        {{ classes: text.voting, bits: text.majority, values: text.averaging }[task]}{" "}
        {weighted && text.weighted}
      </p>
      <Fact name={text.nearest}>{blank(nearest.map(letter).join(", "))}</Fact>
      {hasClasses && (
        <Fact name={text.votes}>
          {answers.map(
            (name, at) =>
              examples.some(({ target }) => target[0] === at) &&
              named([name], () => blank(fixed(verdict.sums[at], weighted ? DIGITS : 0))),
          )}
        </Fact>
      )}
      <Fact name={text.answer}>
        {hasClasses
          ? blank(answers[verdict.answer[0]])
          : named(answers, (at) => blank(fixed(verdict.answer[at], task === "bits" ? 0 : DIGITS)))}
      </Fact>
    </Sheet>
  );
}
