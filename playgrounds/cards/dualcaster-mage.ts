import { expect, scenario } from "judgecall";

export const about = "Dualcaster Mage";

export const notCast = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mage = alice.put("hand", "Dualcaster Mage");
  const divination = alice.put("hand", "Divination");
  alice.put("battlefield", "Guttersnipe");

  alice.cast(divination);
  alice.cast(mage);
  game.resolveAll();
  expect(
    [alice.cards("hand").length, bob.life],
    "Alice draws four, but Guttersnipe triggers only for the real Divination",
  ).toEqual([4, 18]);
});

export const anySpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const mage = alice.put("hand", "Dualcaster Mage");
  const divination = bob.put("hand", "Divination");

  bob.cast(divination);
  alice.cast(mage);
  game.resolveAll();
  expect(alice.cards("hand"), "Alice copies Bob's Divination and draws two").toHaveLength(2);
});

export const sameX = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mage = alice.put("hand", "Dualcaster Mage");
  const quake = alice.put("hand", "Earthquake");

  alice.cast(quake, { x: 3 });
  alice.cast(mage);
  game.resolveAll();
  expect(bob.life, "Earthquake and its copy each deal 3").toBe(14);
});

export const sameMode = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mage = alice.put("hand", "Dualcaster Mage");
  const charm = alice.put("hand", "Boros Charm");

  alice.cast(charm, { modes: [0], targets: [bob] });
  alice.cast(mage);
  game.resolveAll();
  expect(game.question?.options, "Alice is offered a new target, and no other mode").toEqual([bob, alice]);
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "Both Charms deal 4 damage").toBe(12);
});

export const costsCopied = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Dualcaster Mage");
  const second = alice.put("hand", "Dualcaster Mage");
  const plain = alice.put("hand", "Burst Lightning");
  const kicked = alice.put("hand", "Burst Lightning");

  alice.cast(plain, { targets: [bob], kicked: false });
  alice.cast(first);
  game.resolveAll();
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "Alice gets no chance to kick the copy of an unkicked spell, so each deals 2").toBe(16);

  alice.cast(kicked, { targets: [bob], kicked: true });
  alice.cast(second);
  game.resolveAll();
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "A kicked one and its copy each deal 4").toBe(8);
});

export const alternativeCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mage = alice.put("hand", "Dualcaster Mage");
  const trickery = alice.put("hand", "Electrickery");
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(trickery, { using: "overload" });
  alice.cast(mage);
  game.resolveAll();
  expect(
    [giant.damage, angel.damage],
    "The copy of an overloaded Electrickery also hits each of Bob's creatures",
  ).toEqual([2, 2]);
});
