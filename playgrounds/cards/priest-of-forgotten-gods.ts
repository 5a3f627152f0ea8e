import { expect, scenario } from "judgecall";

export const about = "Priest of Forgotten Gods";

export const noTargets = scenario(({ game, alice }) => {
  const priest = alice.put("battlefield", "Priest of Forgotten Gods");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Savannah Lions");

  alice.activate(priest, { targets: [] });
  expect(
    [game.stack.length, alice.manaPool],
    "The ability waits on the stack, where Bob can respond, and has added no mana",
  ).toEqual([1, ""]);
  game.resolve();
  expect(
    [alice.manaPool, alice.cards("hand").length],
    "When it resolves, Alice gets two black mana and a card",
  ).toEqual(["{B}{B}", 1]);
});

export const noCreature = scenario(({ game, alice, bob }) => {
  const priest = alice.put("battlefield", "Priest of Forgotten Gods");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Savannah Lions");

  alice.activate(priest, { targets: [bob] });
  game.resolve();
  expect(bob.life, "Bob has nothing to sacrifice, and loses 2 life").toBe(18);
});
