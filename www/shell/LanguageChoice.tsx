import { chooseLanguage, LANGUAGES, type Language, language, ownName } from "../i18n/language";
import { shellText } from "../i18n/texts";
import { reportUnfetched } from "../state/later";
import { Menu, MenuItem } from "../ui/Menu";

const initials = (code: Language) => code.split("-")[0].toUpperCase();

/** One button, however many languages there are: of two it goes to the other, of more to a menu. */
export function LanguageChoice() {
  const others = LANGUAGES.filter((code) => code !== language.value);
  if (others.length === 1) {
    const [code] = others;
    return (
      <button
        type="button"
        lang={code}
        aria-label={`${initials(code)}, ${ownName(code)}`}
        onClick={() => chooseLanguage(code).catch(reportUnfetched)}
      >
        {initials(code)}
      </button>
    );
  }
  const shown = initials(language.value);
  return (
    <Menu button={shown} label={`${shown}, ${shellText.value.language}`}>
      {(close) =>
        LANGUAGES.map((code) => (
          <MenuItem
            key={code}
            name={<span lang={code}>{ownName(code)}</span>}
            current={code === language.value}
            onClick={() => {
              chooseLanguage(code).catch(reportUnfetched);
              close();
            }}
          />
        ))
      }
    </Menu>
  );
}
