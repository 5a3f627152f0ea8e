import { expect, scenario } from "judgecall";

export const about = "Mindbreak Trap";

export const oneOpponent = scenario(({ game, alice, bob, carol, dave }) => {
  const trap = alice.put("hand", "Mindbreak Trap");
  bob.addMana("{R}{R}{R}");
  carol.addMana("{R}");
  dave.addMana("{R}");

  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  carol.cast(carol.put("hand", "Shock"), { targets: [alice] });
  dave.cast(dave.put("hand", "Shock"), { targets: [alice] });
  expect(alice.canCast(trap), "One spell from each of three opponents doesn't make the Trap free").toBe(false);
  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  expect(
    [game.stack.length, alice.canCast(trap)],
    "Bob's third spell does, although none of the five has resolved",
  ).toEqual([5, true]);
});

export const exilesUncounterable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const trap = alice.put("hand", "Mindbreak Trap");
  const decay = bob.put("hand", "Abrupt Decay");
  alice.put("battlefield", "Baral, Chief of Compliance");

  bob.cast(decay, { targets: [bears] });
  alice.cast(trap, { targets: [decay] });
  game.resolve();
  expect([decay.zone, bears.zone], "Abrupt Decay is exiled and never resolves").toEqual(["exile", "battlefield"]);
  expect(game.stack, "Baral doesn't trigger, since nothing was countered").toHaveLength(0);
});
