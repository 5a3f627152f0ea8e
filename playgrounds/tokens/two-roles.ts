import { expect, scenario } from "judgecall";

export const about = "Monstrous Rage";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const rage = alice.put("hand", "Monstrous Rage");
  const treatment = alice.put("hand", "Royal Treatment");
  const theirs = bob.put("hand", "Monstrous Rage");

  alice.cast(rage, { targets: [bears] });
  game.resolveAll();
  const monster = alice.card("Monster");
  expect(
    [
      monster.token,
      monster.colors,
      monster.is("enchantment"),
      monster.is("Aura"),
      monster.is("Role"),
      monster.has("enchant"),
    ],
    "A Role is a colorless Aura Role enchantment token with enchant",
  ).toEqual([true, [], true, true, true, true]);
  expect(monster.attachedTo, "It enchants the creature").toBe(bears);

  bob.cast(theirs, { targets: [bears] });
  game.resolveAll();
  expect([monster.attachedTo, bob.card("Monster").attachedTo], "Alice's Role and Bob's share the Bears").toEqual([
    bears,
    bears,
  ]);

  alice.cast(treatment, { targets: [bears] });
  game.resolve();
  expect(
    [monster.exists, alice.card("Royal").attachedTo, game.stack.length],
    "Her second Role removes her first at once, without using the stack",
  ).toEqual([false, bears, 0]);
});
