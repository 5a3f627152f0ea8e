import { expect, scenario } from "judgecall";

export const about = "Palace Sentinels";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sentinels = alice.put("hand", "Palace Sentinels");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const murder = bob.put("hand", "Murder");

  alice.cast(sentinels);
  game.resolveAll();
  bob.cast(murder, { targets: [sentinels] });
  game.resolveAll();
  game.advanceTo("end");
  expect(
    [alice.cards("battlefield"), game.stack.length],
    "The draw triggers with no permanent to be its source",
  ).toEqual([[], 1]);

  game.advanceTo("beginning of combat", bob);
  bob.attack(bears);
  game.advanceTo("combat damage");
  expect(
    [game.stack.length, game.stack[0]?.controller],
    "Combat damage to the monarch triggers an ability that she controls",
  ).toEqual([1, alice]);

  game.advanceTo("end");
  expect(game.stack[0]?.controller, "It makes the attacker's controller the monarch").toBe(bob);
});
