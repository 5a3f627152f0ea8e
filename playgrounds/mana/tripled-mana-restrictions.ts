import { expect, expectIllegal, scenario } from "judgecall";

export const about = ["Nyxbloom Ancient", "Cavern of Souls"];

export default scenario(({ game, alice, bob }) => {
  const ancient = alice.put("battlefield", "Nyxbloom Ancient");
  const cavern = alice.put("battlefield", "Cavern of Souls");
  alice.choose("Elf");
  const growth = alice.put("hand", "Giant Growth");
  const warrior = alice.put("hand", "Elvish Warrior");
  const mystic = alice.put("hand", "Elvish Mystic");
  const counterspell = bob.put("hand", "Counterspell");

  alice.activate(cavern, { ability: 1 });
  alice.choose("G");
  expect(alice.manaPool, "Under the Ancient, the Cavern itself makes three").toBe("{G}{G}{G}");
  expectIllegal(() => alice.cast(growth, { targets: [ancient] }), "106.6", "None of the three can pay for an instant");

  alice.cast(warrior);
  game.resolveAll();
  alice.cast(mystic);
  bob.addMana("{U}{U}");
  bob.cast(counterspell, { targets: [mystic] });
  game.resolveAll();
  expect(mystic.zone, "Even the last of them makes an Elf uncounterable").toBe("battlefield");
});
