import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Muldrotha, the Gravetide";

export const twoArtifactCreatures = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Muldrotha, the Gravetide");
  const thopter = alice.put("graveyard", "Ornithopter");
  const memnite = alice.put("graveyard", "Memnite");
  const walker = alice.put("graveyard", "Phyrexian Walker");

  alice.cast(thopter);
  game.chooseFreely("artifact");
  game.resolve();
  alice.cast(memnite);
  game.resolve();
  expect([thopter.zone, memnite.zone], "Alice casts two artifact creatures from her graveyard").toEqual([
    "battlefield",
    "battlefield",
  ]);
  expect(alice.canCast(walker), "Both types are used up, so she can't cast a third").toBe(false);
});

export const youGetPriorityFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Muldrotha, the Gravetide");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const purge = bob.put("hand", "Coffin Purge");

  bob.cast(bob.put("hand", "Shock"), { targets: [bears] });
  game.resolve();
  expect([bears.zone, game.priority], "Shock kills the Bears, and Alice gets priority first").toEqual([
    "graveyard",
    alice,
  ]);
  alice.cast(bears);
  expect(
    [bears.zone, bob.canCast(purge, { targets: [bears] })],
    "She casts them, so Bob's Coffin Purge is too late",
  ).toEqual(["stack", false]);
});

export const whichPermission = scenario(({ game, alice }) => {
  game.supplyMana();
  const muldrotha = alice.put("battlefield", "Muldrotha, the Gravetide");
  const karador = alice.put("battlefield", "Karador, Ghost Chieftain");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const giant = alice.put("graveyard", "Hill Giant");

  alice.cast(bears);
  expect(
    game.question?.options,
    "As Alice begins to cast the Bears, she chooses between Muldrotha and Karador",
  ).toHaveLength(2);
  alice.choose(karador);
  game.resolve();
  karador.destroy();
  expect(
    [muldrotha.zone, alice.canCast(giant)],
    "She used Karador, so Muldrotha still lets her cast a creature",
  ).toEqual(["battlefield", true]);
});

export const newMuldrotha = scenario(({ game, alice }) => {
  game.supplyMana();
  const muldrotha = alice.put("battlefield", "Muldrotha, the Gravetide");
  alice.put("battlefield", "Exploration");
  const giant = alice.put("graveyard", "Hill Giant");
  const island = alice.put("graveyard", "Island");

  alice.play(alice.put("graveyard", "Forest"));
  alice.cast(alice.put("graveyard", "Grizzly Bears"));
  game.resolve();
  expect([alice.canCast(giant), alice.canPlay(island)], "Alice has used her creature and her land").toEqual([
    false,
    false,
  ]);
  alice.cast(alice.put("hand", "Cloudshift"), { targets: [muldrotha] });
  game.resolve();
  expect(
    [alice.canCast(giant), alice.canPlay(island)],
    "After Muldrotha leaves and returns, she can play one more of each",
  ).toEqual([true, true]);
});

export const lostWhileCasting = scenario(({ game, alice }) => {
  game.supplyMana();
  const muldrotha = alice.put("battlefield", "Muldrotha, the Gravetide");
  const demon = alice.put("graveyard", "Demon of Catastrophes");

  alice.cast(demon);
  expect([muldrotha.zone, demon.zone], "Alice sacrifices Muldrotha herself to pay for the Demon").toEqual([
    "graveyard",
    "stack",
  ]);
  game.resolve();
  expect(demon.zone, "The Demon resolves as usual").toBe("battlefield");
});

export const typeAsCast = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Muldrotha, the Gravetide");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const satyr = alice.put("graveyard", "Boon Satyr");
  const anthem = alice.put("graveyard", "Glorious Anthem");

  alice.cast(bears);
  game.resolve();
  alice.cast(satyr, { using: "bestow", targets: [bears] });
  game.resolve();
  expect(satyr.attachedTo, "Having cast a creature, Alice still bestows the Satyr from her graveyard").toBe(bears);
  expect(alice.canCast(anthem), "That used up her enchantment").toBe(false);
});

export const normalTiming = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Muldrotha, the Gravetide");
  const forest = alice.put("graveyard", "Forest");
  const jace = alice.put("graveyard", "Jace Beleren");

  expect(
    [alice.canPlay(forest), alice.canCast(jace)],
    "In her main phase, Alice could play the Forest or cast Jace",
  ).toEqual([true, true]);
  alice.play(alice.put("hand", "Island"));
  expectIllegal(() => alice.play(forest), "305.2b", "After a land from her hand, she can't play the Forest");
  game.advanceTo("end");
  expect(alice.canCast(jace), "She can't cast Jace in her end step").toBe(false);
});

export const costs = scenario(({ alice }) => {
  alice.put("battlefield", "Muldrotha, the Gravetide");
  const drifter = alice.put("graveyard", "Mulldrifter");

  expect(alice.canCast(drifter), "With no mana, Alice can't cast Mulldrifter").toBe(false);
  alice.addMana("{U}{U}{U}");
  alice.cast(drifter, { using: "evoke" });
  expect([drifter.zone, drifter.manaSpent], "With three, she evokes it from her graveyard").toEqual(["stack", 3]);
});
