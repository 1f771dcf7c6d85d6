import { unbroken } from "../i18n/unbroken";

/** Keeps a name that the user chose from being read as a mark of the sentence. */
export const verbatim = (name: string) => name.replaceAll("<", "\0");

export const stressed = (name: string) => `<b>${verbatim(name)}</b>`;

/** A sentence in which `<b>` marks what is bold. */
export const Stressed = ({ text }: { text: string }) => (
  <>
    {unbroken(text)
      .split(/<\/?b>/)
      .map((piece) => piece.replaceAll("\0", "<"))
      .map((piece, at) => (at % 2 ? <b key={at}>{piece}</b> : piece))}
  </>
);
