import { expect, scenario } from "judgecall";

export const about = "Mortify";

export const notModal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const stars = bob.put("hand", "One with the Stars");
  bob.put("battlefield", "Vedalken Orrery");
  const mortify = alice.put("hand", "Mortify");

  alice.cast(mortify, { targets: [bears] });
  bob.cast(stars, { targets: [bears] });
  game.resolve();
  expect(
    [bears.is("creature"), bears.is("enchantment")],
    "In response, the Bears become an enchantment and no creature",
  ).toEqual([false, true]);
  game.resolve();
  expect(bears.zone, "Mortify destroys them all the same").toBe("graveyard");
});
