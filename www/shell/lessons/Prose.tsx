import type { LessonFigure } from "../../../pkg/ardoise.js";
import { allBoards } from "../../boards/registry";
import type { GlossaryTerm } from "../../i18n/glossary";
import { landscapeText, settingsText, trainingText } from "../../i18n/texts";
import { LANDSCAPE_ICON } from "../../models/network/icons";
import { Glossed } from "../../ui/Glossed";
import { Icon } from "../../ui/Icon";
import { Figure } from "./Figure";

/** A lesson's text. `*Stars*` mark the name of a control, and `{braces}` a figure. */
export function Prose({ text, figures }: { text: string; figures: LessonFigure[] }) {
  const seen = new Set<GlossaryTerm>();
  // On a small screen, these controls show their icon and not their name.
  const icons = {
    [settingsText.value.settings]: <Icon name="settings" />,
    [trainingText.value.restart]: <Icon name="restart" />,
    [landscapeText.value.landscape]: <Icon path={LANDSCAPE_ICON} />,
  };
  for (const [name, path] of allBoards.flatMap((board) => board.icons?.() ?? [])) {
    icons[name] = <Icon path={path} />;
  }
  const withFigures = (words: string) =>
    words.split(/[{}]/).map((piece, at) => {
      const figure = at % 2 === 1 && figures.find((name) => name === piece.trim());
      return figure ? (
        <Figure key={figure} name={figure} />
      ) : (
        <Glossed key={at} text={piece} seen={seen} />
      );
    });
  return text.split("*").map((piece, at) =>
    at % 2 ? (
      <b key={at} class="control-name">
        {icons[piece]}
        {piece}
      </b>
    ) : (
      withFigures(piece)
    ),
  );
}
