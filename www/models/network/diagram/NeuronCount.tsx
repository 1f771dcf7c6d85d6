import { networkText } from "../../../i18n/texts";
import { newGesture, send } from "../../../state/engine";
import { shape } from "../../../state/frame";
import { Stepper } from "../../../ui/inputs";

const hiddenSizes = () => shape.value.slice(1, -1);

/** To the smallest hidden layer. The first neuron brings its layer. */
async function addNeuron() {
  const [sizes, gesture] = [hiddenSizes(), newGesture()];
  if (sizes.length === 0 && !(await send("addLayer", gesture))) return;
  const size = sizes.length > 0 ? Math.min(...sizes) : 0;
  const layer = Math.max(sizes.indexOf(size), 0);
  send({ resizeLayer: { layer, size: size + 1 } }, gesture);
}

/** From the largest hidden layer, which goes with its last neuron. */
function removeNeuron() {
  const sizes = hiddenSizes();
  const size = Math.max(...sizes);
  const layer = sizes.lastIndexOf(size);
  send(size > 1 ? { resizeLayer: { layer, size: size - 1 } } : { removeLayer: layer });
}

/** The simple view's one say in the network's shape: how many neurons are between its two ends. */
export function NeuronCount() {
  const text = networkText.value;
  const count = hiddenSizes().reduce((total, size) => total + size, 0);
  return (
    <Stepper
      control="neurons"
      value={count}
      labels={[text.oneFewer, text.oneMore]}
      min={0}
      onChange={(wanted) => (wanted > count ? addNeuron() : removeNeuron())}
    >
      <span class="neuron-count">{text.neuronCount({ count })}</span>
    </Stepper>
  );
}
