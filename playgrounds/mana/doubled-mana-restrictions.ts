import { expect, expectIllegal, scenario } from "judgecall";

export const about = ["Mana Reflection", "Cavern of Souls"];

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Mana Reflection");
  const cavern = alice.put("battlefield", "Cavern of Souls");
  alice.choose("Elf");
  const growth = alice.put("hand", "Giant Growth");
  const elves = alice.put("hand", "Llanowar Elves");
  const mystic = alice.put("hand", "Elvish Mystic");
  const counterspell = bob.put("hand", "Counterspell");

  alice.activate(cavern, { ability: 1 });
  alice.choose("G");
  expect(alice.manaPool, "Under the Reflection, the Cavern itself makes two").toBe("{G}{G}");
  alice.cast(elves);
  game.resolveAll();
  expectIllegal(() => alice.cast(growth, { targets: [elves] }), "106.6", "The second mana can't pay for an instant");

  alice.cast(mystic);
  bob.addMana("{U}{U}");
  bob.cast(counterspell, { targets: [mystic] });
  game.resolveAll();
  expect(mystic.zone, "It pays for a second Elf, and protects it from Counterspell").toBe("battlefield");
});
