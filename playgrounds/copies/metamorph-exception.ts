import { expect, scenario } from "judgecall";

export const about = "Phyrexian Metamorph";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { token: true });
  const ring = bob.put("battlefield", "Sol Ring");
  const metamorph = alice.put("hand", "Phyrexian Metamorph");
  const clone = alice.put("hand", "Clone");
  const second = alice.put("hand", "Phyrexian Metamorph");

  alice.cast(metamorph);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  expect(
    [metamorph.name, metamorph.power, metamorph.toughness, metamorph.is("artifact")],
    "The Metamorph has the token's characteristics, and is an artifact too",
  ).toEqual(["Grizzly Bears", 2, 2, true]);
  expect(metamorph.token, "Copying a token doesn't make it one").toBe(false);

  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  alice.choose(metamorph);
  expect(clone.is("artifact"), "A Clone of the Metamorph is an artifact as well").toBe(true);

  alice.cast(second);
  game.resolveAll();
  alice.choose(true);
  alice.choose(ring);
  expect([second.name, second.is("creature")], "A Metamorph that copies Sol Ring is no creature").toEqual([
    "Sol Ring",
    false,
  ]);
});
