import { expect, scenario } from "judgecall";

export const about = "Jet Medallion";

export const xChosenFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Jet Medallion");
  const exsanguinate = alice.put("hand", "Exsanguinate");

  alice.cast(exsanguinate, { x: 3 });
  expect(exsanguinate.manaSpent, "With X as 3, Exsanguinate costs four mana rather than five").toBe(4);
  game.resolve();
  expect(bob.life, "Bob loses the full 3 life").toBe(17);
});

export const increasesFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Jet Medallion");
  const thalia = bob.put("battlefield", "Thalia, Guardian of Thraben");
  const ritual = alice.put("hand", "Dark Ritual");
  const thirst = alice.put("hand", "Bloodchief's Thirst");

  alice.cast(ritual);
  expect(ritual.manaSpent, "The Medallion cancels Thalia's tax, so Dark Ritual costs one").toBe(1);
  game.resolve();
  thalia.destroy();
  alice.cast(thirst, { kicked: true, targets: [bob.put("battlefield", "Hill Giant")] });
  expect(thirst.manaSpent, "It takes one off a kicker cost too, so a kicked Thirst costs three").toBe(3);
});

export const onlyGenericMana = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Jet Medallion");
  const sign = alice.put("hand", "Sign in Blood");
  const murder = alice.put("hand", "Murder");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(sign, { targets: [alice] });
  expect(sign.manaSpent, "Sign in Blood still costs its two black mana").toBe(2);
  alice.cast(murder, { targets: [bears] });
  expect(murder.manaSpent, "Murder has a generic mana to lose, and costs two").toBe(2);
});

export const manaValueStays = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Jet Medallion");
  const murder = alice.put("hand", "Murder");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(murder, { targets: [bears] });
  expect([murder.manaSpent, murder.manaValue], "Alice pays two for Murder, but its mana value is still 3").toEqual([
    2, 3,
  ]);
});

export const flashback = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Jet Medallion");
  const edict = alice.put("graveyard", "Chainer's Edict");

  alice.cast(edict, { using: "flashback", targets: [bob] });
  expect(edict.manaSpent, "Flashing back Chainer's Edict costs six mana rather than seven").toBe(6);
});
