import { render } from "preact";
import "./views/shell/theme.css";
import "./views/widgets/widgets.css";
import { hasWasmSimd } from "./engine/support";
import { shellText } from "./i18n/shell";
import { arrive } from "./views/share/arrival";
import { App } from "./views/shell/App";

const root = document.getElementById("app") as HTMLElement;

const explainFailure = (text: string) =>
  render(
    <p class="failure" role="alert">
      {text}
    </p>,
    root,
  );

async function start() {
  if (!hasWasmSimd()) return explainFailure(shellText.value.noSimd);
  await arrive();
  render(<App />, root);
}

start().catch((error) => {
  explainFailure(shellText.value.noStart);
  reportError(error);
});
