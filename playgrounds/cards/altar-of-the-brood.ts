import { expect, scenario } from "judgecall";

export const about = "Altar of the Brood";

export const enterTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("graveyard", "Altar of the Brood");
  alice.put("graveyard", "Sol Ring");
  alice.put("graveyard", "Ornithopter");

  alice.cast(alice.put("hand", "Open the Vaults"));
  game.resolveAll();
  expect(bob.cards("graveyard"), "The Altar returns with two other artifacts, and Bob mills two").toHaveLength(2);
});
