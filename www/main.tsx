import { render } from "preact";
import "./ui/theme.css";
import "./ui/widgets.css";
import { hasWasmSimd } from "./engine/support";
import { shellText } from "./i18n/texts";
import { App } from "./shell/App";
import { arrive } from "./shell/files/arrival";
import { isPackage } from "./shell/files/copy";
import { arriveInPackage } from "./shell/platform/session";
import { keepChecking, knownStepsMatch } from "./state/arithmetic";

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
  await (isPackage ? arriveInPackage() : arrive());
  const refuse = () => explainFailure(shellText.value.wrongArithmetic);
  if (!(await knownStepsMatch())) return refuse();
  render(<App />, root);
  keepChecking(refuse);
}

start().catch((error) => {
  explainFailure(shellText.value.noStart);
  reportError(error);
});
