import { expect, scenario } from "judgecall";

export const about = "Teferi, Time Raveler";

export const beatsFlash = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const mine = alice.put("battlefield", "Teferi, Time Raveler");
  const theirs = bob.put("battlefield", "Teferi, Time Raveler");
  const divination = bob.put("hand", "Divination");

  bob.activate(theirs, { ability: 0 });
  game.advanceTo("upkeep", alice);
  expect(bob.canCast(divination), "Despite his own Teferi's +1, Bob can't cast Divination in Alice's turn").toBe(false);
  mine.destroy();
  expect(bob.canCast(divination), "He can once her Teferi is gone").toBe(true);
});

export const noTarget = scenario(({ game, alice, bob }) => {
  const teferi = alice.put("battlefield", "Teferi, Time Raveler");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(teferi, { ability: 1, targets: [] });
  game.resolve();
  expect([bears.zone, alice.cards("hand").length], "Alice targets nothing, and draws").toEqual(["battlefield", 1]);
});

export const targetGone = scenario(({ game, alice, bob }) => {
  const teferi = alice.put("battlefield", "Teferi, Time Raveler");
  const fanatic = bob.put("battlefield", "Mogg Fanatic");

  alice.activate(teferi, { ability: 1, targets: [fanatic] });
  bob.activate(fanatic, { targets: [alice] });
  game.resolveAll();
  expect(alice.cards("hand"), "Bob sacrifices the target in response, so Alice draws nothing").toHaveLength(0);
});
