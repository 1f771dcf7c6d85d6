import { computed } from "@preact/signals";
import { choices, steady } from "../../state/frame";
import { whileShown } from "../../state/whileShown";

/** The commonest contexts that are listed, and the tokens after each. */
const [ROWS, FOLLOWERS] = [40, 6];

/** How many tokens the counts look back. */
export const counted = computed(() => choices.value.counted ?? 0);

const latest = whileShown("countsTable", () => [0, ROWS, FOLLOWERS]);
export const table = steady(() => latest.value);
