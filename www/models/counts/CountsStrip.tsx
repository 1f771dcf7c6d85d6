import type { ComponentChildren } from "preact";
import { percent, whole } from "../../i18n/numbers";
import { countsText } from "../../i18n/texts";
import { Card, StripFrame } from "../../panels/strip/Frame";
import { Token, Tokens } from "../../ui/Token";
import { table } from "./state";

const MOST_FOLLOWERS = 3;

/** A chance is a count divided by its row's total. */
export function CountsStrip() {
  const text = countsText.value;
  const { context = [], total = 0, followers = [] } = table.value?.current ?? {};
  const each = (after: (count: number) => ComponentChildren) =>
    followers.slice(0, MOST_FOLLOWERS).map(({ token, count }) => (
      <div key={token.id}>
        <Token text={token.text} /> {after(count)}
      </div>
    ));
  return (
    <StripFrame class="counts-strip" caption={text.caption}>
      <Card title={text.cards.find}>
        <Tokens tokens={context} />
        <div>{text.seen({ total })}</div>
      </Card>
      {total === 0 ? (
        <li class="strip-note">{text.neverSeen}</li>
      ) : (
        <>
          <Card title={text.cards.count}>{each(whole)}</Card>
          <Card title={text.cards.divide}>
            {each((count) => (
              <>
                {whole(count)} / {whole(total)} = <b>{percent(count / total, 1)}</b>
              </>
            ))}
          </Card>
        </>
      )}
    </StripFrame>
  );
}
