import { signal } from "@preact/signals";

/** Worded when shown, so that it follows a change of language. */
export interface Notice {
  text: () => string;
  /** Stays until it is closed. */
  lasting?: boolean;
  /** A notice takes the place of the last one on its topic. */
  topic?: string;
  action?: { label: () => string; run: () => unknown };
}

const SHOWN_FOR = 8000;

export const notices = signal<Notice[]>([]);

export function dismissWhere(isOver: (notice: Notice) => boolean) {
  if (notices.peek().some(isOver)) notices.value = notices.peek().filter((one) => !isOver(one));
}

export const dismiss = ({ text }: Pick<Notice, "text">) =>
  dismissWhere((other) => other.text === text);

export const dropTopic = (topic: string) => dismissWhere((notice) => notice.topic === topic);

export const dismissLater = (notice: Notice) =>
  setTimeout(() => dismissWhere((other) => other === notice), SHOWN_FOR);

export function announce(notice: Notice) {
  dismissWhere((other) =>
    notice.topic ? other.topic === notice.topic : other.text() === notice.text(),
  );
  notices.value = [...notices.peek(), notice];
  if (!notice.lasting) dismissLater(notice);
}

/** A new passing notice takes the place of the last. */
export function notify(text: () => string, lasting = false, action?: Notice["action"]) {
  announce({ text, lasting, action, topic: lasting ? undefined : "passing" });
}
