import { expect, scenario } from "judgecall";

export const about = "Rhythm of the Wild";

export const enteringAsCreature = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhythm of the Wild");
  alice.put("battlefield", "Sol Ring");
  alice.put("battlefield", "Arcane Signet");
  alice.put("battlefield", "Mind Stone");
  const relic = alice.put("hand", "Rusted Relic");
  const thassa = alice.put("hand", "Thassa, God of the Sea");

  alice.cast(relic);
  game.resolve();
  alice.choose("It enters with a +1/+1 counter");
  expect(relic.counters("+1/+1"), "Rusted Relic enters as a creature, so riot gives it a counter").toBe(1);

  alice.cast(thassa);
  game.resolve();
  expect(
    [thassa.zone, thassa.counters("+1/+1"), thassa.has("haste")],
    "Thassa enters as a noncreature, and gets neither a counter nor haste",
  ).toEqual(["battlefield", 0, false]);
});

export const stillTargetable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhythm of the Wild");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  bob.cast(bob.put("hand", "Dismiss"), { targets: [bears] });
  game.resolve();
  expect(bears.zone, "Dismiss targets the Bears but doesn't counter them").toBe("stack");
  expect(bob.cards("hand"), "Bob still draws his card from it").toHaveLength(1);
});

export const noCounters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhythm of the Wild");
  bob.put("battlefield", "Solemnity");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  game.resolve();
  expect([bears.counters("+1/+1"), bears.has("haste")], "Under Solemnity, the Bears get haste with no choice").toEqual([
    0,
    true,
  ]);
});

export const twoRiots = scenario(({ alice }) => {
  alice.put("battlefield", "Rhythm of the Wild");
  alice.put("battlefield", "Rhythm of the Wild");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  alice.choose("It enters with a +1/+1 counter");
  alice.choose("It enters with a +1/+1 counter");
  expect([bears.counters("+1/+1"), bears.has("haste")], "The Bears take two counters").toEqual([2, false]);

  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  alice.choose("It enters with a +1/+1 counter");
  alice.choose("It has haste");
  expect([giant.counters("+1/+1"), giant.has("haste")], "The Giant takes a counter and haste").toEqual([1, true]);

  const lions = alice.put("battlefield", "Savannah Lions", { asEffect: true });
  alice.choose("It has haste");
  alice.choose("It has haste");
  expect([lions.counters("+1/+1"), lions.has("haste")], "The Lions take haste twice, and just have haste").toEqual([
    0,
    true,
  ]);
});

export const animatedLater = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhythm of the Wild");
  const mutavault = alice.put("hand", "Mutavault");

  alice.play(mutavault);
  alice.activate(mutavault, { ability: 1 });
  game.resolveAll();
  expect(mutavault.has("riot"), "The animated Mutavault has riot").toBe(true);
  expect([mutavault.counters("+1/+1"), mutavault.has("haste")], "It has no counter and no haste from it").toEqual([
    0,
    false,
  ]);
});

export const hasteLasts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhythm of the Wild");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  game.resolve();
  alice.choose("It has haste");
  game.advanceTo("precombat main", bob);
  expect(bears.has("haste"), "The Bears still have haste on Bob's turn").toBe(true);

  bob.cast(bob.put("hand", "Control Magic"), { targets: [bears] });
  game.resolveAll();
  expect(bob.canAttack(bears), "Bob steals them and can attack with them at once").toBe(true);
});

export const losingRiot = scenario(({ alice }) => {
  const rhythm = alice.put("battlefield", "Rhythm of the Wild");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  alice.choose("It has haste");
  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  alice.choose("It enters with a +1/+1 counter");
  rhythm.destroy();
  expect([bears.has("riot"), giant.has("riot")], "With the Rhythm destroyed, neither creature has riot").toEqual([
    false,
    false,
  ]);
  expect([bears.has("haste"), giant.counters("+1/+1")], "The Bears keep haste and the Giant keeps its counter").toEqual(
    [true, 1],
  );
});

export const noResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhythm of the Wild");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  game.resolve();
  expect(bears.zone, "Alice makes her choice before the Bears are on the battlefield").toBe("stack");
  alice.choose("It enters with a +1/+1 counter");
  expect([bears.toughness, game.stack.length], "They arrive as a 3/3, with nothing on the stack to respond to").toEqual(
    [3, 0],
  );

  bob.cast(bob.put("hand", "Shock"), { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Bob's Shock, cast at his first chance, is too late to kill them").toBe("battlefield");
});

export const leavesAsItEnters = scenario(({ game, alice }) => {
  game.supplyMana();
  const rhythm = alice.put("battlefield", "Rhythm of the Wild");
  const sphinx = alice.put("hand", "Rescuer Sphinx");

  alice.cast(sphinx);
  game.resolve();
  game.chooseFreely(true, "It has haste");
  expect(rhythm.zone, "Rescuer Sphinx returns the Rhythm to Alice's hand as it enters").toBe("hand");
  expect(sphinx.has("haste"), "The Sphinx still gets haste from riot").toBe(true);
});
