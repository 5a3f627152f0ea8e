import { expect, scenario } from "judgecall";

export const about = "Grand Abolisher";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grand Abolisher");
  const bears = alice.put("hand", "Grizzly Bears");
  bob.put("battlefield", "Soul Warden");
  const wraith = bob.put("hand", "Street Wraith");
  const shock = bob.put("hand", "Shock");

  expect(bob.canCast(shock), "Bob can't cast Shock in Alice's turn").toBe(false);

  alice.cast(bears);
  game.resolveAll();
  expect(bob.life, "His Soul Warden still triggers").toBe(21);

  bob.activate(wraith);
  game.resolveAll();
  expect(wraith.zone, "He can cycle a creature card from his hand").toBe("graveyard");
});
