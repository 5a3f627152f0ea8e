import { expect, it } from "vitest";
import { chosenIds, nextId, withAnswer } from "./dealing.ts";
import { NO_PROGRESS } from "./progress.ts";

/** The ids in the order dealt, until none is left. The first answer is the only wrong one. */
function dealtFrom(ids) {
  const dealt = [];
  let progress = NO_PROGRESS;
  for (let id = nextId(ids, progress, 0); id !== undefined; id = nextId(ids, progress, 0)) {
    progress = withAnswer(progress, id, dealt.length > 0);
    dealt.push(id);
  }
  return dealt;
}

it("brings a missed question back after four others, and once more after twenty", () => {
  const dealt = dealtFrom(Array.from({ length: 40 }, (_, game) => `${game}-1`));
  expect(dealt.flatMap((id, at) => (id === "0-1" ? [at] : []))).toEqual([0, 5, 26]);
  expect(dealt).toHaveLength(42);
});

it("leaves a game's other questions until last, and brings a miss back early when nothing else is left", () => {
  expect(dealtFrom(["a-1", "a-2", "b-1"])).toEqual(["a-1", "b-1", "a-2", "a-1", "a-1"]);
});

it("deals from the chosen topics and level, and ignores a topic that is gone", () => {
  const pile = (slug) => ({ slug, ids: { Basic: [`${slug}-1`], Intermediate: [], Advanced: [`${slug}-2`] } });
  const deck = [pile("a"), pile("b")];
  expect(chosenIds(deck, { topics: ["b"] })).toEqual(["b-1", "b-2"]);
  expect(chosenIds(deck, { topics: ["gone"], level: "Advanced" })).toEqual(["a-2", "b-2"]);
});
