import { expect, scenario } from "judgecall";

export const about = "Ulvenwald Captive";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const captive = alice.put("hand", "Ulvenwald Captive");
  const push = bob.put("hand", "Fatal Push");

  alice.cast(captive);
  expect([captive.name, captive.manaValue], "It is cast front face up, with mana value 2").toEqual([
    "Ulvenwald Captive",
    2,
  ]);

  game.resolveAll();
  expect([captive.has("defender"), captive.is("Eldrazi")], "The front has defender and is no Eldrazi").toEqual([
    true,
    false,
  ]);

  alice.activate(captive, { ability: 1 });
  game.resolveAll();
  expect(
    [captive.name, captive.power, captive.has("defender"), captive.is("Eldrazi"), captive.is("Horror")],
    "Transformed, it has only the back's name, types, size and abilities",
  ).toEqual(["Ulvenwald Abomination", 4, false, true, false]);
  expect(captive.manaValue, "Its mana value is still 2").toBe(2);

  bob.cast(push, { targets: [captive] });
  game.resolveAll();
  expect([captive.zone, captive.name], "Fatal Push kills it, and in the graveyard it is the front again").toEqual([
    "graveyard",
    "Ulvenwald Captive",
  ]);

  const delver = alice.put("battlefield", "Delver of Secrets", { transformed: true });

  expect(delver.colors, "With no mana cost, Insectile Aberration is blue by its color indicator").toEqual(["U"]);
});
