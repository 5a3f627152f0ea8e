import { expect, scenario } from "judgecall";

export const about = "Dusk // Dawn";

export const bothHalves = scenario(({ game, alice }) => {
  game.supplyMana();
  const [duskDawn, bears] = alice.setLibrary(["Dusk // Dawn", "Grizzly Bears"]);
  const destined = alice.put("hand", "Destined // Lead");
  const colossus = alice.put("hand", "Maelstrom Colossus");
  expect(
    [destined.colors, destined.is("instant"), destined.is("sorcery"), destined.manaValue],
    "Destined // Lead is black and green, an instant and a sorcery, with mana value 6",
  ).toEqual([["B", "G"], true, true, 6]);

  alice.cast(colossus);
  game.resolve();
  game.chooseFreely(true);
  expect(
    [duskDawn.manaValue, duskDawn.zone, bears.zone],
    "At mana value 9, Dusk // Dawn is passed over by an eight-mana cascade",
  ).toEqual([9, "library", "stack"]);
  game.resolveAll();

  duskDawn.moveTo("hand");
  alice.cast(duskDawn, { face: "Dusk" });
  expect(duskDawn.manaValue, "On the stack, Dusk alone has mana value 4").toBe(4);
  game.resolveAll();
  expect([colossus.zone, bears.zone], "Only that half happens, and destroys the Colossus").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
