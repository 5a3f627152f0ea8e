import { expect, it } from "vitest";
import { bestDivision, declarationLine, pick, withEveryAttacker } from "./picking.ts";

const point = {
  players: ["alice", "bob", "carol"],
  table: { cards: [1, 2, 3].map((key) => ({ key, code: `c${key}` })) },
};
const SICK = { text: "It is summoning sick.", rule: "302.6" };
const touch = (picking, ...things) => things.reduce((now, thing) => pick(now.picking, thing, point), { picking });

it("sends each attacker at what is touched after it, and says why one can't attack", () => {
  const creatures = [
    { thing: "object 1", obstacles: [null, null] },
    { thing: "object 2", obstacles: [null, null] },
    { thing: "object 3", obstacles: [SICK, SICK] },
  ];
  const declaration = { kind: "attack", player: 0, against: ["player 1", "player 2"], creatures };
  const start = { is: "declare", declaration, pairs: [] };
  const { picking } = touch(start, "object 1", "object 2", "player 2");
  expect(declarationLine(picking, point)).toBe("alice.attack([c1, bob], [c2, carol]);");
  expect(touch(picking, "object 1").picking.pairs).toEqual([["object 2", "player 2"]]);
  const all = withEveryAttacker(touch(start, "object 2", "player 2").picking);
  expect(declarationLine(all, point)).toBe("alice.attack([c2, carol], [c1, carol]);");
  expect(touch(start, "object 3")).toEqual({ refusal: SICK });
});

it.each([
  ["tramples over with what isn't lethal", [2, 1, undefined], 6, [2, 1, 3]],
  ["kills the most blockers", [4, 1, 2], 4, [1, 1, 2]],
])("the best division %s", (_, lethal, max, shares) => {
  expect(bestDivision({ options: lethal.map((each) => ({ lethal: each })), min: 0, max })).toEqual(shares);
});
