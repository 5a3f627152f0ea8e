import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Millikin";

export default scenario(({ game, alice }) => {
  const millikin = alice.put("battlefield", "Millikin");
  const ring = alice.put("hand", "Sol Ring");
  const top = alice.put("battlefield", "Sensei's Divining Top");

  expectIllegal(() => alice.cast(ring), "601.2h", "Millikin can't be used while casting a spell");
  expectIllegal(() => alice.activate(top, { ability: 0 }), "601.2h", "Nor while activating an ability");
  alice.activate(millikin);
  expect(alice.cards("graveyard"), "A card is milled as a cost").toEqual(["Wastes"]);
  expect(game.stack.length, "So the ability waits on the stack").toBe(1);
  game.resolve();
  expect(alice.manaPool, "Then it adds {C}").toBe("{C}");
});
