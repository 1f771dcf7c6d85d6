import { signal } from "@preact/signals";

/** Worded when shown, so that it follows a change of language. */
export interface Notice {
  text: () => string;
  /** Stays until it is closed. */
  lasting?: boolean;
}

const SHOWN_FOR = 8000;

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Pick<Notice, "text">) {
  notices.value = notices.peek().filter((other) => other.text !== notice.text);
}

/** A new passing notice takes the place of the last. */
export function notify(text: () => string, lasting = false) {
  const notice = { text, lasting };
  const kept = notices.peek().filter((other) => other.lasting && other.text() !== text());
  notices.value = [...kept, notice];
  if (!lasting) setTimeout(() => dismiss(notice), SHOWN_FOR);
}
