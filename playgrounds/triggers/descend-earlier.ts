import { expect, scenario } from "judgecall";

export const about = "Enterprising Scallywag";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const scallywag = alice.put("hand", "Enterprising Scallywag");
  const scour = alice.put("hand", "Thought Scour");

  alice.cast(scour, { targets: [alice] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  alice.cast(scallywag);
  game.resolveAll();
  game.advanceTo("end");
  expect(
    game.stack.map((item) => item.source.name),
    "Lands milled before the Scallywag arrived count as descending",
  ).toEqual(["Enterprising Scallywag"]);

  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name.startsWith("Treasure")).length,
    "Two of them still make one Treasure",
  ).toBe(1);
});
