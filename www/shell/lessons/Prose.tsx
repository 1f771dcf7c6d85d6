import type { ComponentChildren } from "preact";
import type { LessonFigure } from "../../../pkg/ardoise.js";
import { allBoards } from "../../boards/registry";
import type { GlossaryTerm } from "../../i18n/glossary";
import { landscapeText, settingsText, trainingText } from "../../i18n/texts";
import { LANDSCAPE_ICON } from "../../models/network/icons";
import { Glossed } from "../../ui/Glossed";
import { Icon } from "../../ui/Icon";
import { Figure } from "./Figure";
import { blocksOf, type Piece, piecesOf } from "./markup";

/** Longer than the name of any control, which is never cut. */
const LONGEST_NAME = 30;

/** A lesson's text, with the formatting that markup.ts finds in it. */
export function Prose({ text, figures }: { text: string; figures: LessonFigure[] }) {
  const seen = new Set<GlossaryTerm>();
  // On a small screen, these controls show their icon and not their name.
  const icons = new Map(
    Object.entries({
      [settingsText.value.settings]: <Icon name="settings" />,
      [trainingText.value.restart]: <Icon name="restart" />,
      [landscapeText.value.landscape]: <Icon path={LANDSCAPE_ICON} />,
    }),
  );
  for (const [name, path] of allBoards.value.flatMap((board) => board.icons?.() ?? [])) {
    icons.set(name, <Icon path={path} />);
  }
  function drawn(piece: Piece) {
    if (piece.kind === "link") {
      return (
        <a href={piece.address} title={piece.address} target="_blank" rel="noopener noreferrer">
          {piece.text}
        </a>
      );
    }
    if (piece.kind === "figure") {
      const figure = figures.find((name) => name === piece.text);
      return figure ? <Figure key={figure} name={figure} /> : `{${piece.text}}`;
    }
    if (piece.kind === "text") return <Glossed text={piece.text} seen={seen} />;
    if (piece.kind === "bold" || piece.text.length > LONGEST_NAME) return <b>{piece.text}</b>;
    return (
      <b class="control-name">
        {icons.get(piece.text)}
        {piece.text}
      </b>
    );
  }
  return drawBlocks(text, drawn);
}

/** The lines and lists of a text, with each piece as `drawn` has it. */
export function drawBlocks(text: string, drawn: (piece: Piece) => ComponentChildren) {
  const line = (words: string) => piecesOf(words).map(drawn);
  return blocksOf(text).map((block, at) =>
    typeof block === "string" ? (
      line(block)
    ) : (
      <ul key={at} class="bullets">
        {block.map((item, index) => (
          <li key={index}>{line(item)}</li>
        ))}
      </ul>
    ),
  );
}
