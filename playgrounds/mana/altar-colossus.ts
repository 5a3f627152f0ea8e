import { expect, scenario } from "judgecall";

export const about = ["Ashnod's Altar", "Darksteel Colossus"];

export default scenario(({ game, alice }) => {
  const altar = alice.put("battlefield", "Ashnod's Altar");
  const colossus = alice.put("battlefield", "Darksteel Colossus");

  alice.activate(altar);
  expect(colossus.zone, "The Colossus is shuffled into the library").toBe("library");
  expect([alice.manaPool, game.stack.length], "The mana still arrives without using the stack").toEqual(["{C}{C}", 0]);
});
