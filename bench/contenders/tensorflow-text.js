// An embedding and an attention in TensorFlow.js, with the way back written out in ops.
import * as tf from "@tensorflow/tfjs-core";

const rows = (weights) => tf.transpose(tf.tensor2d(weights));

/** The tensors of the layers before the dense ones. */
export function textTensors([embedding, { kind, heads, weights, biases }], context) {
  const table = rows(embedding.weights);
  if (kind !== "attention") return { table };
  const { size } = embedding;
  const [query, key, value, positions] = tf.split(rows(weights), [size, size, size, context]);
  return { table, heads, query, key, value, positions, bias: tf.tensor1d(biases) };
}

/** The first dense layer's `inputs`, and `gradientsFrom`, which takes their blames. */
export function readText({ table, heads, query, key, value, positions, bias }, windows) {
  const [[batch, context], size] = [windows.shape, table.shape[1]];
  const flat = (values) => tf.reshape(values, [-1, size]);
  const embeddings = tf.reshape(tf.gather(table, tf.reshape(windows, [-1])), [
    batch,
    context,
    size,
  ]);
  // The backend has no scatter that adds, so the gradient is a product with one-hot rows.
  const ofTable = (blames, oneHot) => tf.matMul(oneHot, flat(blames));
  if (!heads) {
    const gradientsFrom = (blames, oneHot) => ({ table: ofTable(blames, oneHot) });
    return { inputs: tf.reshape(embeddings, [batch, -1]), gradientsFrom };
  }

  const byHead = (values) => tf.reshape(values, [batch, -1, heads, size / heads]);
  const lastOf = (values) => flat(tf.slice(values, [0, context - 1, 0], [batch, 1, size]));
  const asLast = (values) =>
    tf.pad(tf.expandDims(values, 1), [
      [0, 0],
      [context - 1, 0],
      [0, 0],
    ]);
  const scale = Math.sqrt(heads / size);
  const placed = tf.add(embeddings, positions);
  const [tokens, last] = [flat(placed), lastOf(placed)];
  const queries = byHead(tf.matMul(last, query));
  const [keys, values] = [key, value].map((weights) => byHead(tf.matMul(tokens, weights)));
  const scores = tf.mul(tf.sum(tf.mul(keys, queries), 3, true), scale);
  const powers = tf.exp(tf.sub(scores, tf.max(scores, 1, true)));
  const shares = tf.div(powers, tf.sum(powers, 1, true));
  const mix = tf.add(flat(tf.sum(tf.mul(shares, values), 1)), bias);

  function gradientsFrom(blames, oneHot) {
    const [ofMix, ofOwn] = tf.split(blames, 2, 1);
    const ofShares = tf.sum(tf.mul(values, byHead(ofMix)), 3, true);
    const mean = tf.sum(tf.mul(shares, ofShares), 1, true);
    const ofScores = tf.mul(tf.mul(shares, tf.sub(ofShares, mean)), scale);
    const ofQueries = flat(tf.sum(tf.mul(ofScores, keys), 1));
    const [ofKeys, ofValues] = [tf.mul(ofScores, queries), tf.mul(shares, byHead(ofMix))].map(flat);
    const back = (deltas, weights) => tf.matMul(deltas, tf.transpose(weights));
    const sent = tf.reshape(tf.add(back(ofKeys, key), back(ofValues, value)), placed.shape);
    const ofTokens = tf.add(sent, asLast(back(ofQueries, query)));
    const across = tf.transpose(tokens);
    return {
      table: ofTable(tf.add(ofTokens, asLast(ofOwn)), oneHot),
      query: tf.matMul(tf.transpose(last), ofQueries),
      key: tf.matMul(across, ofKeys),
      value: tf.matMul(across, ofValues),
      positions: tf.sum(ofTokens, 0),
      bias: tf.sum(ofMix, 0),
    };
  }
  return { inputs: tf.concat([mix, lastOf(embeddings)], 1), gradientsFrom };
}
