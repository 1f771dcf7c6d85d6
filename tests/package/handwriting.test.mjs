// Here rather than in Rust's tests, whose build trains convolutions several times slower.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, Playground } from "ardoise";

await init();

const penDigits = JSON.parse(readFileSync(new URL("../fixtures/pen-digits.json", import.meta.url)));

test("the starting filters read held-out digits, and pen strokes from another set", () => {
  const playground = new Playground();
  playground.apply({ newBoard: "images" });
  playground.apply({ board: { images: { ready: "mnist" } } });
  playground.step(2500);
  const { correct, count } = playground.scores().test;
  const isRead = ([digit, [first, ...rest]]) => {
    for (const pad of ["clear", { startStroke: first }, { extendStroke: rest }]) {
      playground.apply({ pad });
    }
    return playground.view("imagesAnswer").winner === digit;
  };
  const read = penDigits.filter(isRead).length;
  console.log(`Held out: ${correct} of ${count}. Pen strokes: ${read} of ${penDigits.length}.`);
  assert.ok(correct >= 0.97 * count && read >= 285);
});
