import { expect, scenario } from "judgecall";

export const about = "Plaguecrafter";

export const turnOrder = scenario(({ game, alice, bob, carol, dave }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Serra Angel");
  const forest = carol.put("hand", "Forest");
  carol.put("hand", "Island");
  const swamp = dave.put("hand", "Swamp");
  dave.put("hand", "Plains");

  alice.put("battlefield", "Plaguecrafter", { asEffect: true });
  game.resolve();
  alice.choose(bears);
  expect([game.question?.player, bears.zone], "Alice chooses first, and her Bears stay while Bob chooses").toEqual([
    bob,
    "battlefield",
  ]);
  bob.choose(giant);
  expect(
    [bears.zone, giant.zone, game.question?.player],
    "Both are sacrificed before Carol, who had nothing, picks a discard",
  ).toEqual(["graveyard", "graveyard", carol]);
  carol.choose(forest);
  expect([forest.zone, dave.canLookAt(forest)], "Her card stays hidden in her hand while Dave picks his").toEqual([
    "hand",
    false,
  ]);
  dave.choose(swamp);
  expect([forest.zone, swamp.zone], "Then both cards are discarded").toEqual(["graveyard", "graveyard"]);
});

export const theirChoice = scenario(({ game, alice, bob }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.put("battlefield", "Plaguecrafter", { asEffect: true });
  game.resolve();
  expect(
    [game.question?.player, game.question?.options],
    "It is Bob who chooses between his Giant and his Jace",
  ).toEqual([bob, [giant, jace]]);
  bob.choose(giant);
  expect([giant.zone, jace.zone], "He gives up the Giant and keeps Jace").toEqual(["graveyard", "battlefield"]);
});

export const itself = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");

  const plaguecrafter = alice.put("battlefield", "Plaguecrafter", { asEffect: true });
  game.resolve();
  alice.choose(plaguecrafter);
  expect([plaguecrafter.zone, bears.zone], "Alice sacrifices Plaguecrafter and keeps the Bears").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
