import { expect, scenario } from "judgecall";

export const about = "Rooftop Storm";

export const onlyTheManaCost = scenario(({ game, alice }) => {
  alice.put("battlefield", "Rooftop Storm");
  const mauler = alice.put("hand", "Makeshift Mauler");
  expect(alice.canCast(mauler), "With no creature card to exile, Alice can't cast the Mauler").toBe(false);

  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.cast(mauler);
  game.chooseFreely();
  expect([mauler.manaSpent, bears.zone], "With the Bears in her graveyard, she exiles them and pays no mana").toEqual([
    0,
    "exile",
  ]);
  expect(mauler.manaValue, "The Mauler's mana value is still 4").toBe(4);
});
