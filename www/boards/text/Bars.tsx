// The chances of the next token: side by side to be compared, and end to end to be drawn from.
import { useState } from "preact/hooks";
import type { LastDraw, NextTokens } from "../../../pkg/ardoise.js";
import { percent } from "../../i18n/numbers";
import { textText } from "../../i18n/texts";
import { quotedToken } from "../../i18n/tokens";
import { unit, write } from "../../state/text";
import { Stressed, stressed } from "../../ui/Stressed";
import { Token, TokenText } from "../../ui/Token";

/** The chance that fills the height, unless one is greater. Even chances thus look low. */
const LEAST_SCALE = 0.3;
/** The share of the ribbon that has room for a letter. */
const LEGIBLE = 0.04;

const rounded = (chance: number) => percent(Math.round(100 * chance) / 100);

interface BarsProps {
  next?: NextTokens;
  /** The bars that there is room for. */
  most: number;
  isTempered: boolean;
}

export function Bars({ next, most, isTempered }: BarsProps) {
  const text = textText.value;
  const bars = next?.bars.slice(0, most) ?? [];
  const rest = next?.bars.slice(most).reduce((sum, { chance }) => sum + chance, next.rest) ?? 0;
  const [wanted, setWanted] = useState(0);
  const active = Math.min(wanted, bars.length - 1);
  const scale = Math.max(LEAST_SCALE, ...bars.flatMap(({ chance, plain }) => [chance, plain]));
  const column = (chance: number, plain?: number) => (
    <span class="column" style={{ "--chance": Math.min(chance / scale, 1) }}>
      <small>{rounded(chance)}</small>
      <i />
      {isTempered && plain !== undefined && <u style={{ "--chance": plain / scale }} />}
    </span>
  );
  function onKeyDown(event: KeyboardEvent) {
    const move = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (move) setWanted((active + move + bars.length) % bars.length);
    else if (event.key === "Enter" && bars[active]) write({ choose: bars[active].token.id });
    else return;
    event.preventDefault();
  }
  return (
    <div class="next-bars" data-control="bars">
      <div
        role="listbox"
        tabIndex={0}
        style={{ flexGrow: bars.length }}
        aria-label={text.next({ unit: unit.value })}
        aria-orientation="horizontal"
        aria-activedescendant={bars.length > 0 ? `next-token-${active}` : undefined}
        onKeyDown={onKeyDown}
      >
        {bars.map(({ token, chance, plain }, at) => (
          // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus
          // biome-ignore lint/a11y/useKeyWithClickEvents: and takes the keys
          <div
            key={at}
            id={`next-token-${at}`}
            class="next-bar"
            role="option"
            aria-selected={at === active}
            title={text.choose({ token: quotedToken(token.text) })}
            onClick={() => write({ choose: token.id })}
          >
            <Token text={token.text} />
            {column(chance, plain)}
          </div>
        ))}
      </div>
      <div class="next-bar rest">
        <small>{text.others}</small>
        {column(rest)}
      </div>
    </div>
  );
}

interface RibbonProps {
  next?: NextTokens;
  /** While there is one, the ribbon is the one that it was drawn from. */
  draw?: LastDraw;
  /** Said in place of the usual words. */
  note?: string;
}

export function Ribbon({ next, draw, note }: RibbonProps) {
  const text = textText.value;
  const { bars = [], rest = 0 } = draw?.bars ?? next ?? {};
  const hit = bars.find(({ token }) => token.id === draw?.token.id);
  const token = stressed(quotedToken(draw?.token.text ?? ""));
  const fell = hit ? text.fell({ token, chance: percent(hit.chance) }) : text.fellOnRest({ token });
  return (
    <div class="ribbon">
      <div aria-hidden="true">
        {bars.map((bar, at) => (
          <span key={at} class={bar === hit ? "hit" : undefined} style={{ flexGrow: bar.chance }}>
            {bar.chance >= LEGIBLE * (1 + (bar.token.text.length - 1) / 2) && (
              <TokenText text={bar.token.text} />
            )}
          </span>
        ))}
        <span class={draw && !hit ? "rest hit" : "rest"} style={{ flexGrow: rest }} />
        {draw && <b class="fell" style={{ left: `${100 * draw.fell}%` }} />}
      </div>
      <small role="status">{note ?? (draw ? <Stressed text={fell} /> : text.howDraws)}</small>
    </div>
  );
}
