import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Siege Wurm";

export default scenario(({ alice }) => {
  const elves = alice.put("battlefield", "Llanowar Elves");
  const pet = alice.put("battlefield", "Blood Pet");
  const wurm = alice.put("hand", "Siege Wurm");
  alice.addMana("{G}{G}{2}");

  expectIllegal(
    () => alice.cast(wurm, { helpers: [elves, pet] }),
    "601.2h",
    "With four mana and two creatures, using either for both mana and convoke can't make seven",
  );

  alice.addMana("{C}");
  alice.cast(wurm, { helpers: [elves, pet] });
  expect([wurm.zone, elves.tapped, pet.tapped], "With five mana, each creature pays for exactly one").toEqual([
    "stack",
    true,
    true,
  ]);
});
