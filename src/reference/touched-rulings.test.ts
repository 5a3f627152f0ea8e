import { expect, test } from "vitest";
import { rulingsTouched } from "./touched-rulings.ts";

const RULINGS = {
  squop: "You must free a squopped wink before your next shot.",
  nearby: "A wink that leaves the mat costs you a shot.",
  pot: "The pot stands in the middle.",
  umpire: "Umpires carry whistles.",
};

function edition(effective, rules) {
  const list = Object.entries(rules).map(([number, text]) => {
    const [own, ...examples] = text.split("|");
    return { number, text: own, examples };
  });
  const sections = [{ number: "100", title: "Play", rules: list }];
  return { effective, glossary: [], chapters: [{ number: "1", title: "Basics", sections }] };
}

function touched(before, after, { limit = 10, dates = {} } = {}) {
  const ids = Object.keys(RULINGS);
  const reference = {
    cards: [{ rulings: ids.map((id) => ({ id, dates: dates[id] ?? ["2029-01-01"] })) }],
    rulings: new Map(ids.map((id) => [id, { id, text: RULINGS[id], cards: [] }])),
  };
  const found = rulingsTouched(reference, edition("2030-01-01", before), edition("2031-01-01", after), limit);
  return found.map(({ change, rulings }) => [change.kind, ...rulings.map(({ id }) => id)]);
}

const MUST = { "100.1": "A player must free each squopped wink before the next shot." };
const MAY = { "100.1": "A player may free each squopped wink before the next shot." };

test("a reworded rule lists the rulings that share its words, the closest first", () => {
  expect(touched(MUST, MAY)).toEqual([["reworded", "squop", "nearby"]]);
  expect(touched(MUST, MAY, { limit: 1 })).toEqual([["reworded", "squop"]]);
});

test("a removed rule lists the rulings that relied on it", () => {
  expect(touched({ ...MUST, "100.2": "An umpire carries a whistle." }, MUST)).toEqual([["removed", "umpire"]]);
});

test("a rule is found by the keyword that it stands under", () => {
  const rules = (size) => ({ "100.1": "Pot", "100.1a": `It is ${size} inches wide.` });
  expect(touched(rules("two"), rules("three"))).toEqual([["reworded", "pot"]]);
});

test("a new number, example, cross-reference or pronoun touches no ruling", () => {
  const before = { "100.1": "A player frees his or her squopped wink. See rule 100.5.|Blue frees one." };
  const after = { "100.2": "A player frees their squopped wink. See rule 100.6.|Green frees two." };
  expect(touched(before, after)).toEqual([]);
});

test("a ruling that was given again under the newer edition is left out", () => {
  expect(touched(MUST, MAY, { dates: { squop: ["2029-01-01", "2031-01-01"] } })).toEqual([["reworded", "nearby"]]);
});
