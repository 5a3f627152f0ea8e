import { expect, scenario } from "judgecall";

export const about = "Nykthos, Shrine to Nyx";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const nykthos = alice.put("battlefield", "Nykthos, Shrine to Nyx");
  alice.put("battlefield", "Llanowar Elves");
  alice.put("battlefield", "Centaur Courser");
  alice.put("battlefield", "Ornithopter");

  alice.activate(nykthos, { ability: 1 });
  alice.choose("G");
  expect(alice.manaPool, "Costs of {G}, {2}{G} and {0} make two, and the {G} in the Elves' text isn't counted").toBe(
    "{G}{G}",
  );

  game.advanceTo("precombat main", alice);
  alice.put("battlefield", "Safehold Elite");
  alice.put("battlefield", "Birthing Pod");
  alice.put("battlefield", "Reaper King");

  alice.activate(nykthos, { ability: 1 });
  alice.choose("G");
  expect(alice.manaPool, "A {G/W}, a {G/P} and a {2/G} add one each").toBe("{G}{G}{G}{G}{G}");
});
