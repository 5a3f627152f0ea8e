import { expect, scenario } from "judgecall";

export const about = "Assassin's Trophy";

export const noShuffle = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const trophy = alice.put("hand", "Assassin's Trophy");
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Cosi's Trickster");
  bob.setLibrary(["Shock", "Forest", "Murder", "Island", "Clone"]);

  alice.cast(trophy, { targets: [bears] });
  game.resolve();
  bob.choose(false);
  expect(bob.library, "Bob declines to search, and his library keeps its order").toEqual([
    "Shock",
    "Forest",
    "Murder",
    "Island",
    "Clone",
  ]);
  expect(game.stack, "Cosi's Trickster sees no shuffle").toHaveLength(0);
});

export const indestructible = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const trophy = alice.put("hand", "Assassin's Trophy");
  const myr = bob.put("battlefield", "Darksteel Myr");
  const forest = bob.put("library", "Forest");

  alice.cast(trophy, { targets: [myr] });
  game.resolve();
  bob.choose(forest);
  expect([myr.zone, forest.zone], "The Myr survives, and Bob fetches a Forest").toEqual(["battlefield", "battlefield"]);
});

export const illegalTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const trophy = alice.put("hand", "Assassin's Trophy");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(trophy, { targets: [bears] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect([trophy.zone, game.question], "With the Bears gone, the Trophy offers nobody a search").toEqual([
    "graveyard",
    undefined,
  ]);
});
