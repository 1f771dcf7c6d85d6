import type {
  ActivationCurve,
  Calculation,
  CalculationLine,
  CalculationRequest,
  LineTitle,
} from "../../../../pkg/ardoise.js";
import { fixed } from "../../../i18n/numbers";
import { networkText, stripText } from "../../../i18n/texts";
import { Card } from "../../../panels/strip/Frame";
import { placeOf } from "../../../state/calculation";
import { useCalmView } from "../../../state/calm";
import { Menu } from "../../../ui/Menu";
import { polyline, scale } from "../../../ui/plot";
import { Formula, labelOf, Working } from "./maths";

const [WIDTH, HEIGHT] = [82, 78];
/** With no more numbers than this, each line fits on two rows of a larger type. */
const FEW_NUMBERS = 7;

/** The point of this neuron on its activation's curve. */
function CurveFigure({ curve: { reach, outputs, sum, output } }: { curve: ActivationCurve }) {
  const x = scale([-reach, reach], 4, WIDTH - 4);
  const y = scale([Math.min(0, ...outputs), Math.max(1, ...outputs)], HEIGHT - 6, 6);
  const across = scale([0, outputs.length - 1], 4, WIDTH - 4);
  return (
    <svg
      class="plot curve-figure"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={stripText.value.curve({ sum: fixed(sum), output: fixed(output) })}
    >
      <path class="axis" d={`M0 ${y(0)}H${WIDTH}M${x(0)} 0V${HEIGHT}`} />
      <path class="line" d={polyline(outputs.map((value, at) => [across(at), y(value)]))} />
      <path class="hairline" d={`M${x(sum)} ${y(0)}V${y(output)}H${x(0)}`} />
      <circle class="now" cx={x(sum)} cy={y(output)} r="4" />
    </svg>
  );
}

/** Like lines, one under the other. */
const Rows = ({ lines, layer }: { lines: CalculationLine[]; layer: number }) => (
  <div class="working-list">
    {lines.map((line, at) => (
      <div key={at}>
        <small class="row-label">{labelOf([line.result], layer)}</small>
        <Working line={line} />
      </div>
    ))}
  </div>
);

function Unfolded({ request, title }: { request: CalculationRequest; title: LineTitle }) {
  const detail = { ...request.detail, unfolded: true };
  const calculation = useCalmView("calculation", [{ ...request, detail }]).value;
  const lines = calculation?.lines.filter((line) => line.title === title) ?? [];
  if (!calculation || lines.length === 0) return null;
  const { layer } = placeOf(calculation.site);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="unfolded card-numbers" tabIndex={0}>
      {lines[0].among === undefined ? (
        <Working line={lines[0]} label={(term) => labelOf(term, layer)} />
      ) : (
        <Rows lines={lines} layer={layer} />
      )}
    </div>
  );
}

interface Props {
  calculation: Calculation;
  request: CalculationRequest;
}

/** A card for each line, or for each list of like lines. */
export function LineCards({ calculation, request }: Props) {
  const text = stripText.value;
  const { site, lines, activation, curve, backward } = calculation;
  const titles = [...new Set(lines.map((line) => line.title))];
  const numbers = lines
    .flatMap((line) => line.terms.flat())
    .filter((piece) => piece.value !== undefined);
  const isRoomy =
    lines.length <= 3 && numbers.length <= FEW_NUMBERS && !lines.some((line) => line.among);
  const card = (title: LineTitle) => {
    const alike = lines.filter((line) => line.title === title);
    const [line] = alike;
    const isFolded =
      (line.among ?? 0) > alike.length || line.terms.flat().some((piece) => piece.folded);
    const isOutput = title === "activation" || title === "probability";
    const isNewWeight = backward && "parameter" in site && line === lines.at(-1);
    const isNamed = activation && (title === "activation" || title === "slope");
    const formula = (
      <>
        <Formula line={line} />
        {isFolded && (
          <Menu button={text.showAll} class="unfold">
            {() => <Unfolded request={{ ...request, site }} title={title} />}
          </Menu>
        )}
      </>
    );
    return (
      <Card
        key={title}
        class={`line-card ${isRoomy ? "roomy" : ""} ${isNewWeight ? "pinned" : ""}`}
        title={
          text.titles[title] + (isNamed ? ` (${networkText.value.activations[activation]})` : "")
        }
        formula={formula}
        figure={isOutput && curve && <CurveFigure curve={curve} />}
      >
        {line.among === undefined ? (
          <Working line={line} final={backward ? line === lines.at(-1) : isOutput} />
        ) : (
          <Rows lines={alike} layer={placeOf(site).layer} />
        )}
      </Card>
    );
  };
  return <>{titles.map(card)}</>;
}
