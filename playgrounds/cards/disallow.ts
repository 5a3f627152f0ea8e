import { expect, scenario } from "judgecall";

export const about = "Disallow";

export const notReplacements = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const disallow = bob.put("hand", "Disallow");

  const gate = alice.put("battlefield", "Simic Guildgate", { asEffect: true });
  const feeder = alice.put("battlefield", "Spike Feeder", { asEffect: true });
  alice.put("battlefield", "Adaptive Automaton", { asEffect: true });
  expect(bob.canCast(disallow), "Bob can't cast Disallow while Alice chooses the Automaton's type").toBe(false);
  alice.choose("Elf");
  expect(
    [gate.tapped, feeder.counters("+1/+1"), bob.canCast(disallow)],
    "The Gate is tapped and the Feeder has its counters, with nothing to target",
  ).toEqual([true, 2, false]);

  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  bob.cast(disallow);
  game.resolveAll();
  expect(alice.cards("hand"), "He can counter the Visionary's trigger").toEqual([]);
});

export const activated = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");
  const splitter = alice.put("battlefield", "Bonesplitter");
  const first = bob.put("hand", "Disallow");
  const second = bob.put("hand", "Disallow");

  alice.activate(splitter, { targets: [sorcerer] });
  bob.cast(first);
  game.resolveAll();
  expect(splitter.attachedTo, "Bob counters equip").toBeUndefined();
  alice.activate(sorcerer, { targets: [bob] });
  bob.cast(second);
  game.resolveAll();
  expect(bob.life, "He counters the Sorcerer's ability").toBe(20);
});

export const delayed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sneak = alice.put("battlefield", "Sneak Attack");
  const angel = alice.put("hand", "Serra Angel");
  const disallow = alice.put("hand", "Disallow");

  alice.activate(sneak);
  game.resolve();
  alice.choose(angel);
  game.advanceTo("end");
  alice.cast(disallow);
  game.advanceTo("end", bob);
  expect(
    [angel.zone, game.stack.length],
    "Alice counters Sneak Attack's sacrifice, and it doesn't trigger next turn",
  ).toEqual(["battlefield", 0]);
});

export const triggered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("draw");
  alice.put("battlefield", "Black Market", { counters: { charge: 1 } });
  const swiftspear = alice.put("battlefield", "Monastery Swiftspear");
  const shock = alice.put("hand", "Shock");
  const first = bob.put("hand", "Disallow");
  const second = bob.put("hand", "Disallow");
  const third = bob.put("hand", "Disallow");

  game.advanceTo("precombat main");
  bob.cast(first);
  game.resolveAll();
  expect(alice.manaPool, "Bob counters Black Market's trigger at the start of the main phase").toBe("");
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  bob.cast(second);
  game.resolveAll();
  expect(alice.cards("hand"), "He counters the Visionary's trigger when it enters").toEqual(["Shock"]);
  alice.cast(shock, { targets: [bob] });
  bob.cast(third, { targets: [game.stack[0] ?? shock] });
  game.resolveAll();
  expect([swiftspear.power, bob.life], "He counters prowess, while Shock resolves").toEqual([1, 18]);
});
