import { expect, scenario } from "judgecall";

export const about = "Reanimate";

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const hydra = alice.put("graveyard", "Mistcutter Hydra");
  const reanimate = alice.put("hand", "Reanimate");

  alice.cast(reanimate, { targets: [hydra] });
  game.resolve();
  expect(alice.life, "The Hydra costs X and one green, so Alice loses just 1 life").toBe(19);
});

export const triggersComeAfter = scenario(({ game, alice }) => {
  game.supplyMana();
  const tusk = alice.put("graveyard", "Thragtusk");
  const reanimate = alice.put("hand", "Reanimate");

  alice.cast(reanimate, { targets: [tusk] });
  game.resolve();
  expect(alice.life, "Alice loses 5 life first").toBe(15);
  game.resolve();
  expect(alice.life, "Only then does Thragtusk give it back").toBe(20);
});

export const deadBeforeTheTrigger = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.life = 5;
  const tusk = alice.put("graveyard", "Thragtusk");
  const reanimate = alice.put("hand", "Reanimate");

  alice.cast(reanimate, { targets: [tusk] });
  game.resolveAll();
  expect([alice.lost, alice.life], "Alice loses at 0 life, and never gains Thragtusk's 5").toEqual([true, 0]);
});

export const emperion = scenario(({ game, alice }) => {
  game.supplyMana();
  const emperion = alice.put("graveyard", "Platinum Emperion");
  const reanimate = alice.put("hand", "Reanimate");

  alice.cast(reanimate, { targets: [emperion] });
  game.resolve();
  expect([emperion.zone, alice.life], "The Emperion is already on the battlefield, so Alice stays at 20").toEqual([
    "battlefield",
    20,
  ]);
});
