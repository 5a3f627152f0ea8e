import { expect, scenario } from "judgecall";

export const about = "Seize the Day";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.startAt("postcombat main");
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const seize = alice.put("hand", "Seize the Day");

  alice.cast(seize, { targets: [bears] });
  bears.destroy();
  game.resolve();
  game.advanceTo("beginning of combat");
  expect(game.activePlayer, "The Bears die in response, so the next combat is Bob's").toBe(bob);
});

export const opponentsMainPhase = scenario(({ game, alice, bob }) => {
  game.startAt("postcombat main", bob);
  game.supplyMana();
  alice.put("battlefield", "Vedalken Orrery");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const seize = alice.put("hand", "Seize the Day");

  alice.cast(seize, { targets: [bears] });
  game.resolve();
  game.advanceTo("beginning of combat");
  expect(game.activePlayer, "Alice casts it in Bob's second main phase, and the extra combat is Bob's").toBe(bob);
  bob.attack(giant);
  expect(giant.attacking, "It is his Giant that attacks").toBe(true);
});

export const outsideMainPhase = scenario(({ game, alice, bob }) => {
  game.startAt("end of combat");
  game.supplyMana();
  alice.put("battlefield", "Vedalken Orrery");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });
  const seize = alice.put("hand", "Seize the Day");

  alice.cast(seize, { targets: [bears] });
  game.resolve();
  expect(bears.tapped, "Cast in combat, it untaps the Bears").toBe(false);
  game.advanceTo("beginning of combat");
  expect(game.activePlayer, "Alice gets no further combat").toBe(bob);
});

export const untappedTarget = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const seize = alice.put("hand", "Seize the Day");

  alice.cast(seize, { targets: [bears] });
  game.resolve();
  game.advanceTo("end of combat");
  game.advanceTo("beginning of combat");
  expect(game.turn, "Cast on untapped Bears, it still gives Alice two combats this turn").toBe(1);
});
