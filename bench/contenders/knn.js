import KNN from "ml-knn";
import { mapOf } from "../workloads.js";

export const name = "ml-knn";

export function neighboursMap({ data, k, side }) {
  const labels = data.targets.map((target) => target.indexOf(1));
  const model = new KNN(data.inputs, labels, { k });
  return mapOf(side, (x, y) => model.predict([x, y]));
}
