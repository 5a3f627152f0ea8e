import { expect, scenario } from "judgecall";

export const about = "The Scarab God";

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    game.startAt("end", carol);
    alice.put("battlefield", "The Scarab God");
    alice.put("battlefield", "Walking Corpse");
    alice.put("battlefield", "Walking Corpse");

    game.advanceTo("upkeep", alice);
    game.resolve();
    expect(carol.life, "Two Zombies cost the other team 4 life").toBe(26);
    expect(game.question?.options.length, "Alice scries only two cards").toBe(2);
    game.chooseFreely();
  },
  { format: "two-headed giant" },
);

export const countedOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  const god = alice.put("battlefield", "The Scarab God");
  const bears = bob.put("graveyard", "Grizzly Bears");

  game.advanceTo("upkeep", alice);
  alice.activate(god, { targets: [bears] });
  game.resolveAll();
  game.chooseFreely();
  expect(bob.life, "Alice makes her only Zombie in response to the trigger, and Bob loses 1").toBe(19);
});
