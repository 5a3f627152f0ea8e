import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Bloodbraid Elf";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  alice.put("library", "Mizzium Mortars");
  const elf = alice.put("hand", "Bloodbraid Elf");

  alice.cast(elf);
  game.resolve();
  alice.choose(true);
  expectIllegal(() => alice.choose("overload"), "601.2c", "Overload isn't on offer for the free spell");

  alice.choose(giant);
  game.resolveAll();
  expect([giant.zone, bears.zone], "The free Mortars hits only its one target").toEqual(["graveyard", "battlefield"]);
});
