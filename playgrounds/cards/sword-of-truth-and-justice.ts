import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Sword of Truth and Justice";

export const bothKindsOfCounter = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Sword of Truth and Justice", { attachedTo: bears });
  const giant = alice.put("battlefield", "Hill Giant", { counters: { "-1/-1": 1 } });
  const hapatra = alice.put("battlefield", "Hapatra, Vizier of Poisons");
  bob.addCounters("poison");
  bob.addCounters("energy");

  alice.attack(bears);
  game.advanceTo("combat damage");
  game.resolve();
  alice.choose(giant);
  alice.choose([giant, bob]);
  expect([bob.poison, bob.energy], "Bob gets one more of each of his two kinds of counter").toEqual([2, 2]);
  expect(
    game.stack[0]?.source,
    "The Giant still had its -1/-1 counter to proliferate, as Hapatra's trigger shows",
  ).toBe(hapatra);
  expect([giant.counters("+1/+1"), giant.counters("-1/-1")], "Its two counters of each kind then cancel out").toEqual([
    0, 0,
  ]);
});

export const whatProtectionStops = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const strength = bob.put("battlefield", "Holy Strength", { attachedTo: bears });
  const maul = alice.put("battlefield", "Maul of the Skyclaves", { attachedTo: bears });
  const sword = alice.put("battlefield", "Sword of Truth and Justice");
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  const unsummon = bob.put("hand", "Unsummon");

  alice.activate(sword, { targets: [bears] });
  game.resolve();
  expect([strength.zone, maul.attachedTo], "A white Aura and a white Equipment fall off the Bears").toEqual([
    "graveyard",
    undefined,
  ]);
  expectIllegal(() => bob.cast(unsummon, { targets: [bears] }), "702.16b", "A blue spell can't target them");
  expectIllegal(() => bob.activate(sorcerer, { targets: [bears] }), "702.16b", "Nor can a blue creature's ability");
  sorcerer.dealDamage(bears, 1);
  expect(bears.damage, "Its damage to them is prevented").toBe(0);
  alice.attack(bears);
  expectIllegal(() => bob.block([sorcerer, bears]), "702.16f", "It can't block them");
  bob.cast(bob.put("hand", "Rout"));
  game.chooseFreely();
  game.resolve();
  expect(bears.zone, "A white spell that destroys all creatures still kills them").toBe("graveyard");
});
