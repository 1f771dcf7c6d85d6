/** No line ends inside a number, a product or an equality, or before French’s high punctuation. */
export const unbroken = (text: string) =>
  text.replace(/([«=×]) |(\d) (?=\d)| (?=[?!:;%»=×])/g, "$1$2\u00a0");
