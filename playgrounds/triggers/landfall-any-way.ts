import { expect, scenario } from "judgecall";

export const about = "Jaddi Offshoot";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Jaddi Offshoot");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const forest = alice.put("hand", "Forest");
  const growth = alice.put("hand", "Rampant Growth");
  const song = alice.put("hand", "Song of the Dryads");
  const plains = alice.put("library", "Plains");

  alice.play(forest);
  game.resolveAll();
  expect(alice.life, "Playing a land triggers landfall").toBe(21);

  alice.cast(growth);
  game.resolve();
  alice.choose([plains]);
  game.resolveAll();
  expect(alice.life, "So does a land that a spell puts onto the battlefield").toBe(22);

  alice.cast(song, { targets: [bears] });
  game.resolveAll();
  expect([bears.is("land"), alice.life], "The Bears become a land, and nothing triggers").toEqual([true, 22]);
});
