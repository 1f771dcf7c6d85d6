import type { Model } from "../../../pkg/ardoise.js";
import { whyText } from "../../i18n/texts";
import { models, traits } from "../../state/frame";
import { askWhy } from "../../state/why";
import { Detail } from "../../ui/Detail";
import "./why.css";

interface Props {
  model?: Model;
  example?: number;
}

/** On a phone, the reasons may be below the fold. */
export const revealWhy = () => document.querySelector(".why")?.scrollIntoView({ block: "nearest" });

/** Asks about the lead model's answer to the query, unless told otherwise. */
export const AskWhy = ({ model, example }: Props) =>
  !traits.value.isText && (
    <button
      type="button"
      class="why-button"
      data-control="why"
      title={whyText.value.title}
      onClick={() => {
        askWhy({ model: model ?? models.value[0], example });
        revealWhy();
      }}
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
