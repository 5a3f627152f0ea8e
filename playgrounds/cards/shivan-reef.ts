import { expect, scenario } from "judgecall";

export const about = "Shivan Reef";

export const colorlessSource = scenario(({ game, alice, bob }) => {
  const reef = alice.put("battlefield", "Shivan Reef");
  alice.put("battlefield", "Sphere of Law");
  const shock = bob.put("hand", "Shock");

  bob.addMana("{R}");
  bob.cast(shock, { targets: [alice] });
  game.resolveAll();
  expect(alice.life, "Sphere of Law prevents the damage from red Shock").toBe(20);
  alice.activate(reef, { ability: 1 });
  alice.choose("R");
  expect(
    [reef.colors, alice.life],
    "The Reef is colorless even as it makes red mana, so its damage gets through",
  ).toEqual([[], 19]);
});

export const immediateDamage = scenario(({ game, alice }) => {
  const reef = alice.put("battlefield", "Shivan Reef");

  alice.activate(reef, { ability: 1 });
  alice.choose("U");
  expect([alice.manaPool, alice.life], "Alice has the mana and has taken the damage").toEqual(["{U}", 19]);
  expect(game.stack, "There is nothing on the stack to respond to").toHaveLength(0);
});
