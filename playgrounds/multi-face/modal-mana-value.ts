import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Despark";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const card = alice.put("hand", "Halvar, God of Battle");
  const god = alice.put("battlefield", "Halvar, God of Battle");
  const despark = bob.put("hand", "Despark");

  expect(card.manaValue, "In hand it has the front's mana value, 4").toBe(4);

  alice.cast(card, { face: "Sword of the Realms" });
  expect(card.manaValue, "Cast as the Sword, it has mana value 2").toBe(2);

  game.resolveAll();
  expectIllegal(
    () => bob.cast(despark, { targets: [card] }),
    "601.2c",
    "On the battlefield the Sword is too cheap for Despark",
  );

  bob.cast(despark, { targets: [god] });
  game.resolveAll();
  expect(god.zone, "Halvar himself isn't").toBe("exile");
});
