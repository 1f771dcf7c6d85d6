// How one token of the window gets its share of attention.
import type { AttentionWorking, LineTitle } from "../../../../pkg/ardoise.js";
import { fixed, percent } from "../../../i18n/numbers";
import { stripText, textText } from "../../../i18n/texts";
import { Card, StripFrame } from "../../../panels/strip/Frame";
import { moreDigits } from "../../../state/calculation";
import { useCalmView } from "../../../state/calm";
import { example } from "../../../state/frame";
import { textDiagram } from "../../../state/text";
import { Select } from "../../../ui/inputs";
import { Menu } from "../../../ui/Menu";
import { Token } from "../../../ui/Token";
import { Formula, Working } from "../strip/maths";
import { attended, chooseHead, head, tokenLayers } from "./state";

/** Numbers of a query or a key on each row of its card, and in all. */
const [ACROSS, MOST] = [2, 6];

const digits = () => (moreDigits.value ? 6 : 3);
const largestAt = (values: number[]) => values.indexOf(Math.max(...values));

const Vector = ({ values }: { values: number[] }) => (
  <div class="vector" style={{ "--across": values.length > 3 ? ACROSS : 1 }}>
    {values.slice(0, MOST).map((value, at) => (
      <span key={at}>{at === MOST - 1 && values.length > MOST ? "…" : fixed(value, digits())}</span>
    ))}
  </div>
);

function AllKeys({ working }: { working: AttentionWorking }) {
  const { columns } = textText.value.working;
  const list = (values: number[]) => values.map((value) => fixed(value, digits())).join(" ; ");
  return (
    <table class="all-keys">
      <tbody>
        <tr>
          <th scope="row">{columns.query}</th>
          <td>{list(working.query)}</td>
        </tr>
        <tr>
          <td />
          {[columns.key, columns.score, columns.share].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
        {working.window.map(({ text }, at) => (
          <tr key={at}>
            <th scope="row">
              <Token text={text} inWindow />
            </th>
            <td>{list(working.keys[at])}</td>
            <td>{fixed(working.scores[at], digits())}</td>
            <td>{percent(working.shares[at], 1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cards({ working, position }: { working: AttentionWorking; position: number }) {
  const { titles, showAll } = stripText.value;
  const { query, key, first } = textText.value.working;
  const lineOf = (title: LineTitle) => working.lines.find((line) => line.title === title);
  const vector = (title: "query" | "key", words: string, at: number, values: number[] = []) => {
    const line = lineOf(title);
    const name = (
      <>
        {words} <Token text={working.window.at(at)?.text ?? ""} inWindow />
      </>
    );
    const formula = line && (
      <>
        <Formula line={line} />
        <Menu button={showAll} class="unfold">
          {() => (
            <div class="unfolded card-numbers">
              <p class="muted">{first}</p>
              <Working line={line} />
            </div>
          )}
        </Menu>
      </>
    );
    return (
      <Card title={name} formula={formula}>
        <Vector values={values} />
      </Card>
    );
  };
  return (
    <>
      {vector("query", query, -1, working.query)}
      {vector("key", key, position, working.keys[position])}
      {(["score", "exponentials", "share"] as const).map((title) => {
        const line = lineOf(title);
        return (
          line && (
            <Card
              key={title}
              class={title === "share" ? "line-card pinned" : "line-card"}
              title={titles[title]}
              formula={<Formula line={line} />}
            >
              <Working line={line} final={title === "share"} />
            </Card>
          )
        );
      })}
    </>
  );
}

export function AttentionStrip() {
  const text = textText.value.working;
  const { heads = 1, context = 1 } = tokenLayers.value ?? {};
  const all = textDiagram.value?.attention;
  const position = Math.min(attended.value ?? largestAt(all?.mean ?? [0]), context - 1);
  // With no head chosen, the one that looks hardest at this token.
  const shown = head.value ?? largestAt(all?.shares.map((shares) => shares[position]) ?? [0]);
  const detail = { digits: digits(), unfolded: false };
  const request = { example: example.value, head: shown, position, detail };
  const working = useCalmView("attentionWorking", [request]).value;
  const numbered = Array.from({ length: heads }, (_, at) => [at + 1, text.head({ head: at + 1 })]);
  const tools = (
    <>
      {heads > 1 && (
        <Select
          label={text.arcsOf}
          value={String((head.value ?? -1) + 1)}
          options={Object.fromEntries([[0, text.allHeads], ...numbered])}
          onChange={(number) => chooseHead(number === "0" ? undefined : Number(number) - 1)}
        />
      )}
      <Menu button={text.allKeys} dropdown>
        {() => working && <AllKeys working={working} />}
      </Menu>
    </>
  );
  return (
    <StripFrame
      class="network-strip attention-strip"
      caption={text.caption({ head: shown + 1, heads })}
      tools={tools}
    >
      {working && <Cards working={working} position={position} />}
    </StripFrame>
  );
}
