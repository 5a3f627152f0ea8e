import { expect, scenario } from "judgecall";

export const about = "Junktown";

export const payOnce = scenario(({ game, alice }) => {
  game.supplyMana();
  const junktown = alice.put("battlefield", "Junktown");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const jet = alice.put("battlefield", "Junk Jet", { attachedTo: bears });

  alice.activate(junktown, { ability: 1 });
  game.resolveAll();
  alice.card("Junk Token").remove();
  alice.card("Junk Token").remove();
  expect(alice.canActivate(jet, { ability: 0 }), "Alice's one remaining Junk could pay for Junk Jet").toBe(true);
  alice.activate(alice.card("Junk Token"));
  expect(alice.canActivate(jet, { ability: 0 }), "Once it is sacrificed to its own ability, it can't").toBe(false);
});

export const normalRules = scenario(({ game, alice }) => {
  const junktown = alice.put("battlefield", "Junktown");
  const [forest, elves] = alice.setLibrary(["Forest", "Llanowar Elves"]);
  alice.addMana("{R}{R}{R}{R}{R}");

  alice.activate(junktown, { ability: 1 });
  game.resolveAll();
  alice.activate(alice.card("Junk Token"));
  game.resolveAll();
  alice.activate(alice.card("Junk Token"));
  expect(alice.canPlay(forest), "Alice can't play the exiled Forest while an ability is on the stack").toBe(false);
  game.advanceTo("beginning of combat");
  expect(alice.canPlay(forest), "She can't play it in combat").toBe(false);
  game.advanceTo("postcombat main");
  expect(alice.canCast(elves), "With no mana, she can't cast the exiled Elves").toBe(false);
  alice.play(forest);
  expect(alice.canCast(elves), "She plays the Forest in her main phase, and it can pay for them").toBe(true);
});
