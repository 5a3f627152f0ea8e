import { expect, scenario } from "judgecall";

export const about = "Elvish Warmaster";

export const oneToken = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Elvish Warmaster");
  alice.put("graveyard", "Llanowar Elves");
  alice.put("graveyard", "Elvish Warrior");

  alice.cast(alice.put("hand", "Rise of the Dark Realms"));
  game.resolveAll();
  expect(alice.cards("battlefield").slice(3), "Two Elves enter together, and Alice gets one token").toEqual([
    "Elf Warrior Token",
  ]);
});

export const oncePerTurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Elvish Warmaster");

  alice.put("battlefield", "Llanowar Elves", { asEffect: true });
  alice.put("battlefield", "Elvish Mystic", { asEffect: true });
  expect(game.stack, "A second Elf doesn't trigger it while the first trigger waits").toHaveLength(1);
  bob.cast(bob.put("hand", "Stifle"));
  game.resolveAll();
  alice.put("battlefield", "Elvish Warrior", { asEffect: true });
  expect(game.stack, "Bob counters that trigger, and a third Elf still doesn't").toHaveLength(0);
});

export const lockedIn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const warmaster = alice.put("battlefield", "Elvish Warmaster");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const changeling = bob.put("battlefield", "Amoeboid Changeling");

  alice.activate(warmaster);
  game.resolve();
  const elves = alice.put("battlefield", "Llanowar Elves", { asEffect: true });
  bob.activate(changeling, { ability: 0, targets: [bears] });
  game.resolveAll();
  expect([elves.power, elves.has("deathtouch")], "An Elf that enters later gets nothing").toEqual([1, false]);
  expect([bears.is("Elf"), bears.power], "Bears that become an Elf later get nothing").toEqual([true, 2]);
  changeling.untap();
  bob.activate(changeling, { ability: 1, targets: [warmaster] });
  game.resolve();
  expect(
    [warmaster.is("Elf"), warmaster.power, warmaster.has("deathtouch")],
    "The Warmaster stops being an Elf, and keeps the boost",
  ).toEqual([false, 4, true]);
});
