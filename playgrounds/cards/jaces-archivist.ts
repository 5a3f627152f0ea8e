import { expect, scenario } from "judgecall";

export const about = "Jace's Archivist";

export const onePlayerDecked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const archivist = alice.put("battlefield", "Jace's Archivist");
  alice.draw(3);
  bob.setLibrary(["Forest", "Island"]);

  alice.activate(archivist);
  game.resolve();
  expect(game.winner, "Bob must draw three from a library of two, and loses").toBe(alice);
});

export const everyoneDecked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const archivist = alice.put("battlefield", "Jace's Archivist");
  alice.draw(3);
  alice.setLibrary(["Plains"]);
  bob.setLibrary(["Forest", "Island"]);

  alice.activate(archivist);
  game.resolve();
  expect([game.over, game.winner], "Both players run out of cards, and nobody wins").toEqual([true, undefined]);
});
