import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Underworld Breach";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Underworld Breach");
  alice.put("battlefield", "Omniscience");
  bob.put("battlefield", "Grizzly Bears");
  const rites = alice.put("graveyard", "Village Rites");
  const mortars = alice.put("graveyard", "Mizzium Mortars");
  for (let count = 0; count < 2; count++) alice.put("graveyard", "Mountain");

  expectIllegal(
    () => alice.cast(mortars, { using: "overload" }),
    "601.3",
    "Mizzium Mortars can't be overloaded from the graveyard",
  );
  expectIllegal(() => alice.cast(mortars, { using: "free" }), "601.3", "Nor can it escape for free");
  expectIllegal(
    () => alice.cast(rites, { using: "escape" }),
    "118.3",
    "Village Rites can't escape without a creature to sacrifice",
  );

  const elves = alice.put("battlefield", "Llanowar Elves");

  alice.cast(rites, { using: "escape" });
  expect([rites.zone, elves.zone], "With one, it escapes and the creature is sacrificed").toEqual([
    "stack",
    "graveyard",
  ]);
});
