import { expect, scenario } from "judgecall";

export const about = "Inventors' Fair";

export const differentArtifacts = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Inventors' Fair");
  const ring = alice.put("battlefield", "Sol Ring");
  alice.createToken("Food", 2);

  game.advanceTo("upkeep", alice);
  ring.destroy();
  alice.createToken("Clue");
  game.resolveAll();
  expect(alice.life, "With a Clue in place of Sol Ring, Alice gains 1 life").toBe(21);
});

export const tooFewOnResolution = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Inventors' Fair");
  const ring = alice.put("battlefield", "Sol Ring");
  alice.createToken("Food", 2);

  game.advanceTo("upkeep", alice);
  expect(game.stack, "With three artifacts, the Fair triggers").toHaveLength(1);
  ring.destroy();
  game.resolveAll();
  expect(alice.life, "Only two are left, so Alice gains no life").toBe(20);
});

export const tooLateInUpkeep = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Inventors' Fair");
  alice.createToken("Food", 2);
  const sentinel = alice.put("hand", "Darksteel Sentinel");

  game.advanceTo("upkeep", alice);
  expect(game.stack, "When Alice can first act, the Fair has already not triggered").toHaveLength(0);
  alice.cast(sentinel);
  game.resolveAll();
  expect(alice.life, "Flashing in a third artifact gains her nothing this turn").toBe(20);
  game.advanceTo("upkeep", bob);
  game.advanceTo("upkeep", alice);
  expect(game.stack, "It triggers in her next upkeep").toHaveLength(1);
});

export const checkedOnActivation = scenario(({ game, alice }) => {
  game.supplyMana();
  const fair = alice.put("battlefield", "Inventors' Fair");
  alice.createToken("Food", 2);
  const thopter = alice.put("library", "Ornithopter");

  expect(alice.canActivate(fair, { ability: 1 }), "With two artifacts, Alice can't start the search").toBe(false);
  const ring = alice.put("battlefield", "Sol Ring");
  alice.activate(fair, { ability: 1 });
  ring.destroy();
  game.resolveAll();
  alice.choose(thopter);
  expect(thopter.zone, "She loses the third artifact in response, and still searches").toBe("hand");
});
