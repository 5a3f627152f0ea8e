import { expect, scenario } from "judgecall";

export const about = "Tempt with Discovery";

export const theOffer = scenario(({ game, alice, bob, carol, dave }) => {
  game.supplyMana();
  const tempt = alice.put("hand", "Tempt with Discovery");
  const [first, second, third] = alice.setLibrary(["Forest", "Plains", "Swamp", "Wastes"]);
  const [island] = bob.setLibrary(["Island"]);
  const [mountain] = dave.setLibrary(["Mountain"]);

  alice.cast(tempt);
  game.resolve();
  alice.choose([first]);
  expect(game.question?.player, "Bob, on Alice's left, decides first").toBe(bob);
  bob.choose(true);
  expect(game.question?.player, "Carol decides once he has accepted").toBe(carol);
  carol.choose(false);
  expect(game.question?.player, "Dave decides last").toBe(dave);
  dave.choose(true);
  bob.choose([island]);
  expect(island.zone, "Bob's land waits while Dave searches").toBe("library");
  dave.choose([mountain]);
  expect([island.zone, mountain.zone], "Their lands enter together, before Alice searches again").toEqual([
    "battlefield",
    "battlefield",
  ]);
  alice.choose([second]);
  alice.choose([third]);
  expect([alice.cards("battlefield"), game.question], "Two accepted, so Alice gets two more lands").toEqual([
    ["Forest", "Plains", "Swamp"],
    undefined,
  ]);
});
