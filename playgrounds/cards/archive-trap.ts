import { expect, scenario } from "judgecall";

export const about = "Archive Trap";

export const whatYouPay = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wilds = bob.put("battlefield", "Evolving Wilds");
  bob.put("battlefield", "Sphere of Resistance");
  const first = alice.put("hand", "Archive Trap");
  const second = alice.put("hand", "Archive Trap");

  bob.activate(wilds);
  game.resolve();
  game.chooseFreely();
  alice.cast(first, { using: "alternative cost", targets: [bob] });
  expect(
    [first.manaSpent, first.manaValue],
    "For its alternative cost, Alice pays just the Sphere's one, and its mana value is still 5",
  ).toEqual([1, 5]);
  alice.cast(second, { using: "normal", targets: [bob] });
  expect(second.manaSpent, "She may still pay the normal cost for another, taxed to six").toBe(6);

  alice.put("battlefield", "Sapphire Medallion");
  const third = alice.put("hand", "Archive Trap");
  alice.cast(third, { using: "alternative cost", targets: [bob] });
  expect(third.manaSpent, "A discount applies to the alternative cost too, and cancels the tax").toBe(0);
});
