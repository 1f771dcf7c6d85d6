import { useRef, useState } from "preact/hooks";
import { type GlossaryTerm, searched, TERMS } from "../../i18n/glossary";
import { nearMisses, search } from "../../i18n/glossarySearch";
import { language } from "../../i18n/language";
import { glossaryText, lessonsText } from "../../i18n/texts";
import { close } from "../../state/windows";
import { Dialog } from "../../ui/Dialog";
import { Definition } from "../../ui/Glossed";

const FIRST_TERMS: GlossaryTerm[] = [
  "artificialIntelligence",
  "neuralNetwork",
  "training",
  "error",
];

const nameOf = (term: GlossaryTerm) => glossaryText.value[term].term;

function NothingFound({ wanted, onChoose }: { wanted: string; onChoose(name: string): void }) {
  const text = lessonsText.value;
  const near = nearMisses(wanted, searched.value);
  return (
    <>
      <p role="status">
        {text.notFound({ wanted })} {near.length > 0 ? text.didYouMean : text.startWith}
      </p>
      <div class="row wrap">
        {(near.length > 0 ? near : FIRST_TERMS).map(nameOf).map((name) => (
          <button key={name} type="button" onClick={() => onChoose(name)}>
            {name}
          </button>
        ))}
      </div>
    </>
  );
}

export function GlossaryDialog() {
  const text = lessonsText.value;
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const wanted = typed.trim();
  const found = wanted
    ? search(wanted, searched.value)
    : [...TERMS].sort((a, b) => nameOf(a).localeCompare(nameOf(b), language.value));
  function choose(name: string) {
    setTyped(name);
    field.current?.focus();
  }
  return (
    <Dialog title={text.glossary} class="glossary" onClose={close}>
      <input
        ref={field}
        type="search"
        aria-label={text.find}
        placeholder={text.find}
        autofocus
        maxLength={80}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {found.length === 0 ? (
        <NothingFound wanted={wanted} onChoose={choose} />
      ) : (
        <dl key={wanted} tabIndex={0}>
          {found.map((term) => (
            <Definition key={term} term={term} withSynonyms={wanted !== ""} />
          ))}
        </dl>
      )}
    </Dialog>
  );
}
