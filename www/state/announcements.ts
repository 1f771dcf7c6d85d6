// What the page says when weights or drawings change without being touched.
import { computed, effect, untracked } from "@preact/signals";
import { workText } from "../i18n/texts";
import { send } from "./engine";
import { isAllowed, playing, status, steady } from "./frame";
import { announce, dismissLater, dismissWhere, dropTopic, notices } from "./notices";

const topic = "fresh start";

const freshStart = steady(() => {
  const { freshStart, editRevision } = status.value;
  return freshStart && { ...freshStart, editRevision };
});

const hasTrained = computed(() => status.value.step > 0);
const hidesLaterEdits = computed(() => status.value.hidesLaterEdits);

function announceFreshStart() {
  const start = freshStart.value;
  if (start?.offersNetwork) {
    const action = { label: () => workText.value.useSuggested, run: () => send("useSuggested") };
    announce({ topic, text: () => workText.value.keptShape, action, lasting: true });
  } else if (start?.wasTrained) announce({ topic, text: () => workText.value.newWeights });
  // Dragging a slider starts afresh many times, and only the first had anything to lose.
  else dismissWhere((notice) => notice.topic === topic && (!start || notice.lasting === true));
}

/** Whoever trains their own network has answered the offer of another. */
function withdrawOffer() {
  const offer = hasTrained.value && notices.peek().find((notice) => notice.topic === topic);
  if (offer) dismissLater(offer);
}

function announceRewind() {
  if (!hidesLaterEdits.value) return dropTopic("rewound");
  const run = () => send({ rewind: status.peek().lastStep });
  const mayRewind = untracked(() => isAllowed("rewind"));
  const action = mayRewind ? { label: () => workText.value.toLatest, run } : undefined;
  announce({ topic: "rewound", text: () => workText.value.rewound, action, lasting: true });
}

/** Passing notices lie over the error curve, which Play is about to draw. */
const makeWayForPlay = () => playing.value && dismissWhere((notice) => !notice.lasting);

export function startAnnouncing() {
  effect(() => void makeWayForPlay());
  effect(announceFreshStart);
  effect(withdrawOffer);
  effect(announceRewind);
}
