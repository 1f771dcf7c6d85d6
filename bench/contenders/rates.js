/** Gives each step's rate. For Adam it holds the corrections of both means, which spares two ops. */
export function rates(rate, optimiser) {
  let step = 0;
  return () => {
    step++;
    return optimiser === "adam" ? (rate * Math.sqrt(1 - 0.999 ** step)) / (1 - 0.9 ** step) : rate;
  };
}
