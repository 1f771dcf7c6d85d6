import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runnerImport } from "vite";

const { search, nearMisses } = (await runnerImport("./www/i18n/glossarySearch.ts")).module;
const [en, fr] = ["en", "fr"].map((code) =>
  JSON.parse(readFileSync(`locales/${code}/glossary.json`)),
);

const TYPED = {
  error: ["loss", "losses", "Cost", "perte", "fonctions de cout", "what is the loss?"],
  sensitivity: ["recall", "rappel", "sensibilite"],
  adam: ["Adam", " ADAM "],
  artificialIntelligence: ["intelligence artificielle", "IA", "ai", "I.A.", "c'est quoi l'IA ?"],
  deepLearning: ["deep learning", "deeplearning", "apprentissage profond"],
  overfitting: ["overfit", "over-fitting", "sur-apprentissage", "surappr"],
  neuralNetwork: ["reseaux de neurones", "neural networks", "réseaux neuronaux"],
  bias: ["biases", "biais"],
  query: ["queries", "requetes"],
  falsePositive: ["fausses alertes", "false positives"],
  nearestNeighbours: ["knn", "k-nearest neighbors"],
  neuron: ["neurones", "noeud", "c’est quoi un neurone"],
  dataSet: ["dataset", "donnees"],
  precision: ["precision", "VPP"],
  languageModel: ["LLM", "IA générative"],
  chatGpt: ["chat gpt", "chatbot"],
};

for (const [reader, glossaries] of Object.entries({ English: [en, fr], French: [fr, en] })) {
  test(`in ${reader}, what pupils type finds its entry first`, () => {
    for (const [id, queries] of Object.entries(TYPED)) {
      for (const query of queries) assert.equal(search(query, glossaries)[0], id, query);
    }
  });

  test(`in ${reader}, every entry is found first by its own term`, () => {
    for (const [id, { term }] of Object.entries(glossaries[0])) {
      assert.equal(search(term, glossaries)[0], id, term);
    }
  });
}

test("a misspelt term is suggested, and a stranger is not", () => {
  for (const query of ["sigmoyde", "football", "(*["])
    assert.deepEqual(search(query, [fr, en]), []);
  assert.equal(nearMisses("sigmoyde", [fr, en])[0], "sigmoid");
  assert.equal(nearMisses("wieght", [en, fr])[0], "weight");
  assert.deepEqual(nearMisses("football", [en, fr]), []);
});
