import { expect, size } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing("Roiling Horror", "it is as large as your lead", ({ bob, inPlay }) => {
  bob.life = 17;
  const card = inPlay();
  expect(size(card)).toEqual("3/3");
});

playing("Cataclysm", "one permanent can be kept as two types", ({ alice, bob, inHand, settle }) => {
  const thopter = bob.put("battlefield", "Ornithopter");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Forest");
  alice.cast(inHand());
  settle(thopter);
  expect(bob.cards("battlefield")).toEqual(["Ornithopter", "Forest"]);
});

playing("Nether Shadow", "only creatures above it count", ({ game, alice, bob, settle }) => {
  alice.put("graveyard", "Grizzly Bears");
  const card = alice.put("graveyard", "Nether Shadow");
  alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Grizzly Bears");
  game.startAt("end", bob);
  game.advanceTo("upkeep", alice);
  settle();
  alice.put("graveyard", "Grizzly Bears");
  game.advanceTo("end");
  game.advanceTo("upkeep", alice);
  settle(true);
  expect(card.zone).toEqual("battlefield");
});
