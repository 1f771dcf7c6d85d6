import type { Model } from "../../../pkg/ardoise.js";
import { whyText } from "../../i18n/texts";
import { models } from "../../state/frame";
import { askWhy } from "../../state/why";
import { Detail } from "../../ui/Detail";
import "./why.css";

interface Props {
  model?: Model;
  example?: number;
}

/** Asks about the lead model's answer to the query, unless told otherwise. */
export const AskWhy = ({ model, example }: Props) => (
  <button
    type="button"
    class="why-button"
    data-control="why"
    title={whyText.value.title}
    onClick={() => askWhy({ model: model ?? models.value[0], example })}
  >
    {whyText.value.button}
  </button>
);

/** Goes beside an answer. The simple view has only one, in its last line. */
export const WhyButton = (props: Props) => (
  <Detail>
    <AskWhy {...props} />
  </Detail>
);
