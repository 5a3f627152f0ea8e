import { expect, expectIllegal, scenario } from "judgecall";

export const about = ["Pili-Pala", "Springleaf Drum"];

export default scenario(({ alice }) => {
  const pili = alice.put("battlefield", "Pili-Pala", { tapped: true });
  const drum = alice.put("battlefield", "Springleaf Drum");
  alice.addMana("{G}");

  expectIllegal(
    () => alice.activate(pili),
    "601.2h",
    "With one floating mana and the Drum, Pili-Pala can't pay for itself",
  );
  expect([pili.tapped, drum.tapped, alice.manaPool], "The attempt changes nothing").toEqual([true, false, "{G}"]);

  alice.put("battlefield", "Ornithopter");
  alice.activate(pili);
  alice.choose("U");
  expect(drum.tapped, "With another creature to tap, the Drum supplies the second mana").toBe(true);
  expect(alice.manaPool, "Then Pili-Pala untaps and makes its own").toBe("{U}");
});
