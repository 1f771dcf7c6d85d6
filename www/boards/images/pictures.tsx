// Pictures that follow the engine.
import { useLayoutEffect } from "preact/hooks";
import { exampleView } from "../../panels/confusion/CellExamples";
import { useView } from "../../state/engine";
import { useCanvas } from "../../ui/canvas";
import { paintValues, Thumbnail } from "../../ui/Thumbnail";

export const ExamplePicture = ({ row }: { row: number }) => (
  <Thumbnail values={useView("imagePixels", [row], "data").value} />
);

/** Has the confusion matrix show its examples as pictures. */
export function useExamplePictures() {
  useLayoutEffect(() => {
    exampleView.value = ExamplePicture;
    return () => {
      exampleView.value = undefined;
    };
  }, []);
}

/** The weights of a neuron of the first layer. */
export function WeightPicture({ neuron }: { neuron: number }) {
  const weights = useView("imageWeights", [neuron]);
  const canvas = useCanvas((canvas) => paintValues(canvas, weights.value, true), [weights]);
  return <canvas ref={canvas} class="thumbnail signed" />;
}
