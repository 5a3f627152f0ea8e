import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Mutavault";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mutavault = alice.put("hand", "Mutavault");

  alice.play(mutavault);
  alice.addMana("{C}");
  alice.activate(mutavault, { ability: 1 });
  game.resolve();
  expectIllegal(
    () => alice.activate(mutavault, { ability: 0 }),
    "302.6",
    "Animated, the new Mutavault can't tap for mana",
  );
  expectIllegal(() => alice.attack(mutavault), "302.6", "It can't attack");

  game.advanceTo("upkeep", bob);
  alice.activate(mutavault, { ability: 0 });
  expect(alice.manaPool, "Once it is only a land again, it taps as usual").toBe("{C}");
});
