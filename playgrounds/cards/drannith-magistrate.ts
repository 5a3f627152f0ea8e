import { expect, scenario } from "judgecall";

export const about = "Drannith Magistrate";

export const putOntoBattlefield = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Drannith Magistrate");
  const gravecrawler = alice.put("graveyard", "Gravecrawler");
  alice.put("battlefield", "Walking Corpse");

  expect(alice.canCast(gravecrawler), "Alice can't cast Gravecrawler from her graveyard").toBe(false);
  alice.cast(alice.put("hand", "Zombify"), { targets: [gravecrawler] });
  game.resolveAll();
  expect(gravecrawler.zone, "Zombify can still put it onto the battlefield").toBe("battlefield");
});

export const landsAndAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Drannith Magistrate");
  alice.put("battlefield", "Crucible of Worlds");
  const forest = alice.put("graveyard", "Forest");
  const skeleton = alice.put("graveyard", "Reassembling Skeleton");
  const looting = alice.put("graveyard", "Faithless Looting");

  expect(alice.canCast(looting, { using: "flashback" }), "The Magistrate stops Alice's flashback").toBe(false);
  alice.play(forest);
  expect(forest.zone, "She can play a land from her graveyard with the Crucible").toBe("battlefield");
  alice.activate(skeleton);
  game.resolveAll();
  expect(skeleton.zone, "She can activate the Skeleton's ability there").toBe("battlefield");
});

export const overrulesPermission = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const magistrate = bob.put("battlefield", "Drannith Magistrate");
  const shock = alice.put("library", "Shock");

  alice.cast(alice.put("hand", "Light Up the Stage"), { using: "normal" });
  game.resolveAll();
  expect(
    [shock.zone, alice.canCast(shock)],
    "Light Up the Stage says that Alice may play the exiled Shock, but she can't",
  ).toEqual(["exile", false]);
  magistrate.destroy();
  expect(alice.canCast(shock), "With the Magistrate gone, she can").toBe(true);
});
