import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { findTerms, type GlossaryTerm, second } from "../i18n/glossary";
import { glossaryText, lessonsText, shellText } from "../i18n/texts";
import { unbroken } from "../i18n/unbroken";
import { openWindow } from "../state/windows";
import { IconButton } from "./Icon";
import { place } from "./Menu";
import "./glossary.css";

/** `withSynonyms` shows why a search found it. */
export function Definition({ term, withSynonyms }: { term: GlossaryTerm; withSynonyms?: boolean }) {
  const other = second.value;
  const own = glossaryText.value[term];
  return (
    <div>
      <dt>
        {own.term}{" "}
        {other && (
          <small lang={other.code}>
            {other.code.toUpperCase()} <i>{other.glossary[term].term}</i>
          </small>
        )}
      </dt>
      <dd>{own.definition}</dd>
      {withSynonyms && (
        <dd>
          <small>{lessonsText.value.alsoFor({ words: own.synonyms })}</small>
        </dd>
      )}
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
    {findTerms(text, seen).map(({ text, term }) =>
      term ? <Term key={text} term={term} text={text} isLabel={isLabel} /> : unbroken(text),
    )}
  </>
);
