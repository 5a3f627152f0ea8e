import { expect, scenario } from "judgecall";

export const about = "Forensic Gadgeteer";

export const activatedOnly = scenario(({ game, alice }) => {
  alice.put("battlefield", "Forensic Gadgeteer");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const hammer = alice.put("battlefield", "Loxodon Warhammer");
  alice.put("battlefield", "Minion Reflector");

  alice.addMana("{C}{C}");
  alice.activate(hammer, { targets: [bears] });
  game.resolveAll();
  expect(hammer.attachedTo, "Two mana pays for equip {3}").toBe(bears);

  alice.addMana("{C}{C}");
  alice.put("battlefield", "Hill Giant", { asEffect: true });
  game.resolve();
  alice.choose(true);
  expect(alice.manaPool, "The Reflector's trigger still takes its full {2}").toBe("");
});

export const battlefieldOnly = scenario(({ alice }) => {
  alice.put("battlefield", "Forensic Gadgeteer");
  const crystal = alice.put("hand", "Indatha Crystal");
  const clue = alice.put("battlefield", "Clue");

  alice.addMana("{C}");
  expect(alice.canActivate(clue), "One mana is enough for a Clue").toBe(true);
  expect(
    [alice.canActivate(crystal, { ability: 0 }), alice.canActivate(crystal, { ability: 1 })],
    "It isn't enough for the Crystal's cycling {2}",
  ).toEqual([false, false]);
});
