import { expect, scenario } from "judgecall";

export const about = "Hangarback Walker";

export const minusCounters = scenario(({ game, alice }) => {
  const walker = alice.put("battlefield", "Hangarback Walker", { counters: { "+1/+1": 3 } });

  walker.addCounters("-1/-1", 4, { asEffect: true });
  game.resolveAll();
  expect(
    alice.cards("battlefield"),
    "With three +1/+1 counters, it dies of four -1/-1 counters and leaves three Thopters",
  ).toEqual(["Thopter Token", "Thopter Token", "Thopter Token"]);
});

export const bothXs = scenario(({ game, alice }) => {
  game.supplyMana();
  const walker = alice.put("hand", "Hangarback Walker");

  alice.cast(walker, { x: 2 });
  game.resolveAll();
  expect([walker.manaSpent, walker.counters("+1/+1")], "For X = 2, Alice pays four and gets two counters").toEqual([
    4, 2,
  ]);
});
