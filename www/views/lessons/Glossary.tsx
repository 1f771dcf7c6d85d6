import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { findTerms, GLOSSARY, type GlossaryTerm } from "../../i18n/glossary";
import { language } from "../../i18n/language";
import { lessonsText } from "../../i18n/lessons";
import { shellText } from "../../i18n/shell";
import { Dialog } from "../widgets/Dialog";
import { IconButton } from "../widgets/Icon";
import { place } from "../widgets/Menu";
import { openWindow } from "./windows";
import "./glossary.css";

/** No line ends inside a number, a product or an equality, or before French’s high punctuation. */
export const unbroken = (text: string) =>
  text.replace(/([«=×]) |(\d) (?=\d)| (?=[?!:;%»=×])/g, "$1$2\u00a0");

function Definition({ term }: { term: GlossaryTerm }) {
  const other = language.value === "en" ? "fr" : "en";
  const [name, definition] = term[language.value];
  return (
    <div>
      <dt>
        {name}{" "}
        <small lang={other}>
          {other.toUpperCase()} <i>{term[other][0]}</i>
        </small>
      </dt>
      <dd>{unbroken(definition)}</dd>
    </div>
  );
}

function Bubble(props: { term: GlossaryTerm; anchor: HTMLElement; onClose(): void }) {
  const bubble = useRef<HTMLDialogElement>(null);
  const close = () => bubble.current?.close();
  useLayoutEffect(() => {
    bubble.current?.showModal();
    place(bubble.current as HTMLElement, props.anchor);
  }, []);
  function showAll() {
    close();
    openWindow.value = "glossary";
  }
  return (
    <dialog
      ref={bubble}
      class="bubble"
      aria-label={lessonsText.value.glossary}
      onClose={props.onClose}
      // Escape closes this, and not the menu that it may be in.
      onKeyDown={(event) => event.stopPropagation()}
      onClick={({ target }) => target === bubble.current && close()}
    >
      <div>
        <dl>
          <Definition term={props.term} />
        </dl>
        <IconButton icon="close" class="quiet" label={shellText.value.close} onClick={close} />
        <button type="button" onClick={showAll}>
          {lessonsText.value.wholeGlossary}
        </button>
      </div>
    </dialog>
  );
}

function Term({ term, text, isLabel }: { term: GlossaryTerm; text: string; isLabel?: boolean }) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  function open(event: Event) {
    event.preventDefault();
    setAnchor(event.currentTarget as HTMLElement);
  }
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: it has no address, and a button cannot wrap */}
      <span
        class={isLabel ? "gloss gloss-label" : "gloss"}
        role="link"
        tabIndex={isLabel ? -1 : 0}
        aria-haspopup="dialog"
        onClick={open}
        onKeyDown={(event) => event.key === "Enter" && open(event)}
      >
        {text}
      </span>
      {anchor && <Bubble term={term} anchor={anchor} onClose={() => setAnchor(undefined)} />}
    </>
  );
}

interface GlossedProps {
  text: string;
  /** Terms to leave plain. */
  seen?: Set<GlossaryTerm>;
  /** Among controls, a term stays out of the Tab order. */
  isLabel?: boolean;
}

/** A text whose glossary terms open their definition. */
export const Glossed = ({ text, seen, isLabel }: GlossedProps) => (
  <>
    {findTerms(text, language.value, seen).map(({ text, term }) =>
      term ? <Term key={text} term={term} text={text} isLabel={isLabel} /> : unbroken(text),
    )}
  </>
);

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function GlossaryDialog({ onClose }: { onClose(): void }) {
  const text = lessonsText.value;
  const [wanted, setWanted] = useState("");
  const nameOf = (term: GlossaryTerm) => term[language.value][0];
  const found = GLOSSARY.filter(({ en, fr }) =>
    plain(`${en[0]} ${fr[0]}`).includes(plain(wanted.trim())),
  ).sort((a, b) => nameOf(a).localeCompare(nameOf(b), language.value));
  return (
    <Dialog title={text.glossary} class="glossary" onClose={onClose}>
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
