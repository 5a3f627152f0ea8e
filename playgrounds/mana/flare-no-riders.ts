import { expect, scenario } from "judgecall";

export const about = "Mana Flare";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Mana Flare");
  const cavern = alice.put("battlefield", "Cavern of Souls");
  alice.choose("Elf");
  const elves = alice.put("hand", "Llanowar Elves");
  const mystic = alice.put("hand", "Elvish Mystic");
  const first = bob.put("hand", "Counterspell");
  const second = bob.put("hand", "Counterspell");

  alice.activate(cavern, { ability: 1 });
  alice.choose("G");
  bob.addMana("{U}{U}{U}{U}");
  alice.cast(elves);
  bob.cast(first, { targets: [elves] });
  game.resolveAll();
  alice.cast(mystic);
  bob.cast(second, { targets: [mystic] });
  game.resolveAll();
  expect(alice.cards("graveyard").length, "Of two Elves, the one paid for with the Flare's mana is countered").toBe(1);
});
