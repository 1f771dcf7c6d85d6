import { percent } from "../../i18n/numbers";
import { countsText } from "../../i18n/texts";
import { quotedToken } from "../../i18n/tokens";
import { whileShown } from "../../state/whileShown";
import { Stressed, stressed } from "../../ui/Stressed";
import type { ModelViews } from "../views";
import { CountsBar, CountsPanel } from "./CountsPanel";
import { CountsStrip } from "./CountsStrip";
import { table } from "./state";

function Story() {
  const text = countsText.value;
  const { total, followers = [] } = table.value?.current ?? {};
  if (total === undefined) return null;
  if (total === 0) return <>{text.neverSeen}</>;
  const [{ token, count }] = followers;
  const facts = { total, count, token: stressed(quotedToken(token.text)) };
  return <Stressed text={text.story({ ...facts, share: percent(count / total) })} />;
}

export const counts: ModelViews = {
  model: "counts",
  results: whileShown("results", () => ["counts"]),
  Panel: CountsPanel,
  Bar: CountsBar,
  Strip: CountsStrip,
  Story,
  confidence: (share) => share,
  exports: ["numpy", "notebook"],
};
