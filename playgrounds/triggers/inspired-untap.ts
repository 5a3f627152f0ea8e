import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Pheres-Band Raiders";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const raiders = alice.put("battlefield", "Pheres-Band Raiders", { tapped: true });
  const murder = bob.put("hand", "Murder");

  game.advanceTo("upkeep", alice);
  expect(
    game.stack.map((item) => item.source.name),
    "The trigger from the untap step goes on the stack in the upkeep",
  ).toEqual(["Pheres-Band Raiders"]);

  bob.cast(murder, { targets: [raiders] });
  game.resolveAll();
  alice.choose(true);
  const centaur = alice.card("Centaur");
  expect([raiders.zone, centaur.zone], "Alice pays as it resolves, though the Raiders have died").toEqual([
    "graveyard",
    "battlefield",
  ]);
  expectIllegal(() => alice.attack(centaur), "302.6", "The token can't attack this turn");
});
