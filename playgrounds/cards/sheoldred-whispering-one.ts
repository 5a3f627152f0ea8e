import { expect, scenario } from "judgecall";

export const about = "Sheoldred, Whispering One";

export const targetFirst = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const sheoldred = alice.put("battlefield", "Sheoldred, Whispering One");
  const lord = alice.put("battlefield", "Lord of the Pit");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("graveyard", "Hill Giant");
  alice.put("graveyard", "Savannah Lions");

  game.advanceTo("upkeep", alice);
  alice.choose([lord, sheoldred]);
  expect(
    game.isLegal(() => alice.choose(bears)),
    "The Lord's trigger will resolve first, but Sheoldred can't target the living Bears",
  ).toBe(false);
  alice.choose(giant);
  game.resolve();
  alice.choose(bears);
  game.resolveAll();
  expect([bears.zone, giant.zone], "The sacrificed Bears stay dead, and the Giant returns").toEqual([
    "graveyard",
    "battlefield",
  ]);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol, dave }) => {
    alice.put("battlefield", "Sheoldred, Whispering One");
    const bears = carol.put("battlefield", "Grizzly Bears");
    const giant = dave.put("battlefield", "Hill Giant");
    const lions = dave.put("battlefield", "Savannah Lions");

    game.advanceTo("upkeep", carol);
    game.chooseFreely();
    expect(game.stack, "Sheoldred triggers once for Carol and once for Dave").toHaveLength(2);
    game.resolveAll();
    expect(game.question?.options, "Dave chooses only among his own creatures").toEqual([giant, lions]);
    dave.choose(lions);
    game.resolveAll();
    expect([bears.zone, lions.zone], "Each of them loses a creature").toEqual(["graveyard", "graveyard"]);
  },
  { format: "two-headed giant" },
);

export const swampwalk = scenario(({ alice, bob }) => {
  const sheoldred = alice.put("battlefield", "Sheoldred, Whispering One");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const cairns = bob.put("battlefield", "Graven Cairns");

  alice.attack(sheoldred);
  expect(
    [cairns.is("Swamp"), cairns.is("Mountain"), bob.canBlock([bears, sheoldred])],
    "Graven Cairns is no Swamp or Mountain, so Bob could block",
  ).toEqual([false, false, true]);
  const crypt = bob.put("battlefield", "Blood Crypt");
  bob.choose(false);
  expect(
    [crypt.is("Swamp"), crypt.is("Mountain"), bob.canBlock([bears, sheoldred])],
    "Blood Crypt is both, so with it he can't",
  ).toEqual([true, true, false]);
});

export const opponentChooses = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Sheoldred, Whispering One");
  const angel = bob.put("battlefield", "Serra Angel");
  const viper = bob.put("hand", "Ambush Viper");
  game.supplyMana();

  game.advanceTo("upkeep", bob);
  bob.cast(viper);
  game.resolveAll();
  bob.choose(viper);
  expect([viper.zone, angel.zone], "Bob flashes in a Viper in response, and sacrifices that").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
