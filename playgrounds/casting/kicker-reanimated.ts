import { expect, scenario } from "judgecall";

export const about = "Zombify";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const drake = alice.put("graveyard", "Academy Drake");
  const zombify = alice.put("hand", "Zombify");

  alice.cast(zombify, { targets: [drake] });
  game.resolveAll();
  expect(game.question, "Alice has mana to spare, but is never offered the kicker").toBe(undefined);
  expect([drake.zone, drake.power], "The Drake returns unkicked, as a 2/2").toEqual(["battlefield", 2]);
});
