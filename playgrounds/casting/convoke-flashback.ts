import { expect, scenario } from "judgecall";

export const about = "Stoke the Flames";

export default scenario(({ alice, bob }) => {
  alice.put("battlefield", "Lier, Disciple of the Drowned");
  const goblins = Array.from({ length: 3 }, () => alice.put("battlefield", "Goblin Piker"));
  alice.put("battlefield", "Goblin Electromancer", { tapped: true });
  const stoke = alice.put("graveyard", "Stoke the Flames");

  alice.cast(stoke, { targets: [bob], using: "flashback", helpers: goblins });
  expect(
    [stoke.zone, stoke.manaValue],
    "Three Goblins pay a flashback cost reduced to three, and the mana value stays 4",
  ).toEqual(["stack", 4]);
});
