import { textText } from "../i18n/texts";
import { END, RARE, tokenName } from "../i18n/tokens";
import { Icon } from "./Icon";
import "./token.css";

/** Drawn, since fonts differ on these, and a letter would decide the direction of their line. */
const SIGNS = new Map([
  [END, "M13 3.5V9H3.5M6.5 6l-3 3 3 3"],
  [" ", "M3.5 9.5v3h9v-3"],
  [RARE, "M8 3v10M3.7 5.5l8.6 5M3.7 10.5l8.6-5"],
]);
const BLANK = "M7.5 8.5h1";

interface Props {
  text: string;
  /** Before a line starts, the window is filled with ends of lines, shown as blanks. */
  inWindow?: boolean;
}

/** A token's own text, or a sign for one that has nothing to show. */
export function TokenText({ text, inWindow }: Props) {
  const isBlank = inWindow && text === END;
  const sign = isBlank ? BLANK : SIGNS.get(text);
  const name = isBlank ? textText.value.tokens.blank : tokenName(text);
  if (!sign) return <>{name}</>;
  return (
    <span class="token-sign" role="img" aria-label={name} title={name}>
      <Icon path={sign} />
    </span>
  );
}

export const Token = (props: Props & { class?: string }) => (
  <span class={`token ${props.class ?? ""}`}>
    <TokenText {...props} />
  </span>
);

/** Tokens in a row, which runs the way that their script does. */
export const Tokens = ({ tokens }: { tokens: { text: string }[] }) => (
  <span class="tokens" dir="auto">
    {tokens.map(({ text }, at) => (
      <Token key={at} text={text} inWindow />
    ))}
  </span>
);
