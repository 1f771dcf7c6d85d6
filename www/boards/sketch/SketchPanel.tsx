import { useLayoutEffect } from "preact/hooks";
import { shellText } from "../../i18n/texts";
import { Panel } from "../../ui/Panel";
import { listenToKeys } from "./actions";
import { keepInView } from "./camera";
import { Inspector } from "./Inspector";
import { Pad } from "./Pad";
import { Palette } from "./Palette";
import { follow } from "./state";
import "./panel.css";
import "./paper.css";

export function SketchPanel() {
  useLayoutEffect(follow, []);
  useLayoutEffect(keepInView, []);
  useLayoutEffect(listenToKeys, []);
  return (
    <Panel title={shellText.value.tabs.sketch} area="stage" class="sketch" tools={<Palette />}>
      <Pad />
      <Inspector />
    </Panel>
  );
}
