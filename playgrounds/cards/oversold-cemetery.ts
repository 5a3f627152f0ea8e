import { expect, scenario } from "judgecall";

export const about = "Oversold Cemetery";

export const checkedTwice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Oversold Cemetery");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const giant = alice.put("graveyard", "Hill Giant");
  alice.put("graveyard", "Savannah Lions");
  const angel = alice.put("battlefield", "Serra Angel");

  game.advanceTo("upkeep", alice);
  angel.sacrifice();
  expect(game.stack, "A fourth creature that dies in the upkeep is too late to trigger it").toHaveLength(0);
  game.advanceTo("upkeep", alice);
  alice.choose(bears);
  bob.cast(bob.put("hand", "Coffin Purge"), { targets: [giant] });
  game.resolveAll();
  expect(
    [bears.zone, game.question],
    "Next turn it triggers, but Bob exiles another of the four, so it does nothing",
  ).toEqual(["graveyard", undefined]);
});
