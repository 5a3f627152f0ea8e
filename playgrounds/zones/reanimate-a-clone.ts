import { expect, scenario } from "judgecall";

export const about = "Reanimate";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const clone = alice.put("graveyard", "Clone");
  bob.put("battlefield", "Craw Wurm");
  const reanimate = alice.put("hand", "Reanimate");

  alice.cast(reanimate, { targets: [clone] });
  game.resolveAll();
  alice.choose(true);
  expect(clone.manaValue, "Clone enters as a Wurm with mana value 6").toBe(6);
  expect(alice.life, "Alice loses only 4, for the card in the graveyard").toBe(16);
});
