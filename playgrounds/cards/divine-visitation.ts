import { expect, scenario } from "judgecall";

export const about = "Divine Visitation";

export const createdForAnother = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Divine Visitation");
  const cutpurse = alice.put("hand", "Crafty Cutpurse");

  alice.cast(cutpurse);
  game.resolveAll();
  bob.cast(bob.put("hand", "Raise the Alarm"));
  game.resolve();
  expect(
    alice.cards("battlefield"),
    "Crafty Cutpurse has Bob's Soldiers created under Alice's control, so they are Angels",
  ).toContain("Angel Token");
});

export const entersForAnother = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Divine Visitation");
  const gather = bob.put("hand", "Gather Specimens");
  const alarm = alice.put("hand", "Raise the Alarm");

  bob.cast(gather);
  game.resolve();
  alice.cast(alarm);
  game.resolve();
  expect(bob.cards("battlefield"), "Alice's Soldiers become Angels before Gather Specimens gives them to Bob").toEqual([
    "Angel Token",
    "Angel Token",
  ]);
});

export const animatedTreasure = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Divine Visitation");
  alice.put("battlefield", "March of the Machines");
  alice.put("battlefield", "Glorious Anthem");
  const alarm = alice.put("hand", "Raise the Alarm");

  alice.createToken("Treasure");
  const treasure = alice.card("Treasure");
  expect(
    [treasure.is("creature"), treasure.is("Angel")],
    "March of the Machines animates the Treasure, but it is no Angel",
  ).toEqual([true, false]);
  alice.cast(alarm);
  game.resolve();
  expect(alice.cards("battlefield"), "Real creature tokens do become Angels").toContain("Angel Token");
});

export const restOfTheEffect = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Divine Visitation");
  const vat = alice.put("battlefield", "Mimic Vat");
  alice.put("battlefield", "Child of Night").destroy();
  game.resolve();
  alice.choose(true);

  alice.activate(vat);
  game.resolve();
  const angel = alice.card("Angel");
  expect(
    [angel.power, angel.colors, angel.has("flying"), angel.has("vigilance"), angel.has("lifelink")],
    "Mimic Vat's Child of Night is a white 4/4 with flying and vigilance, and no lifelink",
  ).toEqual([4, ["W"], true, true, false]);
  expect(angel.has("haste"), "It still gains haste from the Vat").toBe(true);
});

export const tappedAndAttacking = scenario(({ game, alice }) => {
  alice.put("battlefield", "Divine Visitation");
  const kari = alice.put("battlefield", "Kari Zev, Skyship Raider");

  alice.attack(kari);
  game.resolve();
  const angel = alice.card("Angel");
  expect(
    [angel.is("legendary"), angel.is("Monkey"), angel.tapped, angel.attacking],
    "Kari Zev's Ragavan is a plain Angel instead, still tapped and attacking",
  ).toEqual([false, false, true, true]);
  game.advanceTo("postcombat main");
  expect(angel.zone, "It is still exiled at end of combat").toBe("exile");
});
