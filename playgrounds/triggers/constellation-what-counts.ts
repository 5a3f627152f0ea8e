import { expect, scenario } from "judgecall";

export const about = "Grim Guardian";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const guardian = alice.put("battlefield", "Grim Guardian");
  const wardens = alice.put("battlefield", "Nexus Wardens");
  const courser = alice.put("graveyard", "Nyxborn Courser");
  const zombify = alice.put("hand", "Zombify");

  alice.cast(zombify, { targets: [courser] });
  game.resolve();
  alice.choose([wardens, guardian]);
  expect(game.stack.length, "A reanimated enchantment creature triggers both constellation abilities").toBe(2);

  game.resolve();
  expect([alice.life, bob.life], "The one that Alice put on top resolves first").toEqual([22, 20]);
});
