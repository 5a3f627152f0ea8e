import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Galvanic Iteration";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const ring = bob.put("battlefield", "Sol Ring");
  const galvanicIteration = alice.put("hand", "Galvanic Iteration");
  const blaze = alice.put("hand", "Blaze");
  const secondGalvanicIteration = alice.put("hand", "Galvanic Iteration");
  const burstLightning = alice.put("hand", "Burst Lightning");
  const thirdGalvanicIteration = alice.put("hand", "Galvanic Iteration");
  const secondBurstLightning = alice.put("hand", "Burst Lightning");
  const fourthGalvanicIteration = alice.put("hand", "Galvanic Iteration");
  const abrade = alice.put("hand", "Abrade");

  alice.cast(galvanicIteration);
  game.resolveAll();
  alice.cast(blaze, { targets: [bob], x: 2 });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "The copy of Blaze has the same X of 2").toBe(16);

  alice.cast(secondGalvanicIteration);
  game.resolveAll();
  alice.cast(burstLightning, { targets: [bob], kicked: true });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "One kicker payment makes both Burst Lightnings deal 4").toBe(8);

  alice.cast(thirdGalvanicIteration);
  game.resolveAll();
  alice.cast(secondBurstLightning, { targets: [bob], kicked: false });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "The copy of an unkicked one can't be kicked, and deals 2").toBe(4);

  alice.cast(fourthGalvanicIteration);
  game.resolveAll();
  alice.cast(abrade, { targets: [bears], modes: [0] });
  game.resolveAll();
  expectIllegal(() => alice.choose(ring), "115.7", "Abrade's copy can't take the artifact mode");
  alice.choose(giant);
  expect([bears.zone, giant.zone], "Both Abrades damage a creature").toEqual(["graveyard", "graveyard"]);
});
