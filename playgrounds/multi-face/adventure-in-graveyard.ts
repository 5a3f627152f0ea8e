import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Mystic Sanctuary";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  for (let count = 0; count < 3; count++) alice.put("battlefield", "Island");
  const killer = alice.put("graveyard", "Giant Killer");
  const druid = alice.put("graveyard", "Questing Druid");
  const shock = alice.put("graveyard", "Shock");
  alice.put("graveyard", "Opt");
  const sanctuary = alice.put("hand", "Mystic Sanctuary");
  const held = alice.put("hand", "Giant Killer");

  expect(
    [killer.is("Creature"), killer.is("Instant"), killer.colors, killer.manaValue],
    "Giant Killer is a white creature card with mana value 1",
  ).toEqual([true, false, ["W"], 1]);
  expect(
    [druid.is("Creature"), druid.is("Instant"), druid.colors, druid.manaValue],
    "Questing Druid is a green creature card with mana value 2",
  ).toEqual([true, false, ["G"], 2]);

  alice.play(sanctuary);
  expectIllegal(
    () => alice.choose(killer),
    "601.2c",
    "An ability that wants an instant or sorcery card can't target Giant Killer",
  );
  expectIllegal(
    () => alice.choose(druid),
    "601.2c",
    "An ability that wants an instant or sorcery card can't target Questing Druid",
  );

  alice.choose(shock);
  game.resolveAll();
  alice.choose(true);
  alice.cast(held, { face: "Giant Killer" });
  expect([held.is("Creature"), held.is("Instant")], "Cast normally, an adventurer is only a creature spell").toEqual([
    true,
    false,
  ]);
});
