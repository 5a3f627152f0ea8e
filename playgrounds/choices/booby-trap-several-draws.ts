import { expect, scenario } from "judgecall";

export const about = "Booby Trap";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Booby Trap");
  alice.choose("Shock");
  bob.put("library", "Opt");
  bob.put("library", "Island");
  bob.put("library", "Shock");
  const recall = bob.put("hand", "Ancestral Recall");

  bob.cast(recall, { targets: [bob] });
  game.resolve();
  expect(bob.revealed, "Bob reveals each card, in the order that he draws them").toEqual(["Shock", "Island", "Opt"]);
  expect(bob.cards("hand").length, "Shock comes first, and he still draws all three").toBe(3);
  expect([recall.zone, game.stack.length, bob.life], "Only then is the trigger on the stack").toEqual([
    "graveyard",
    1,
    20,
  ]);
  game.resolve();
  expect(bob.life, "It deals 10 damage").toBe(10);
});
