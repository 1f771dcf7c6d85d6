import { useState } from "preact/hooks";
import { type GlossaryTerm, second, TERMS } from "../../i18n/glossary";
import { language } from "../../i18n/language";
import { glossaryText, lessonsText } from "../../i18n/texts";
import { close } from "../../state/windows";
import { Dialog } from "../../ui/Dialog";
import { Definition } from "../../ui/Glossed";

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function GlossaryDialog() {
  const text = lessonsText.value;
  const [wanted, setWanted] = useState("");
  const nameOf = (term: GlossaryTerm) => glossaryText.value[term].term;
  const found = TERMS.filter((term) =>
    plain(`${nameOf(term)} ${second.value.glossary[term].term}`).includes(plain(wanted.trim())),
  ).sort((a, b) => nameOf(a).localeCompare(nameOf(b), language.value));
  return (
    <Dialog title={text.glossary} class="glossary" onClose={close}>
      <input
        type="search"
        aria-label={text.find}
        placeholder={text.find}
        onInput={(event) => setWanted(event.currentTarget.value)}
      />
      {found.length === 0 && <p role="status">{text.notFound}</p>}
      <dl tabIndex={0}>
        {found.map((term) => (
          <Definition key={term} term={term} />
        ))}
      </dl>
    </Dialog>
  );
}
