import { expect, scenario } from "judgecall";

export const about = "Wurmcoil Engine";

export const twoDifferentWurms = scenario(({ game, alice, bob }) => {
  const engine = alice.put("battlefield", "Wurmcoil Engine");

  engine.destroy();
  game.resolveAll();
  const first = alice.card("Phyrexian Wurm Token", "battlefield", 0);
  const second = alice.card("Phyrexian Wurm Token", "battlefield", 1);
  expect([first.has("deathtouch"), first.has("lifelink")], "One token has deathtouch but not lifelink").toEqual([
    true,
    false,
  ]);
  expect([second.has("deathtouch"), second.has("lifelink")], "The other has lifelink but not deathtouch").toEqual([
    false,
    true,
  ]);
  expect([bob.canLookAt(first), bob.canLookAt(second)], "Bob is entitled to see which is which").toEqual([true, true]);
});

export const enterTogether = scenario(({ game, alice }) => {
  const engine = alice.put("battlefield", "Wurmcoil Engine");
  alice.put("battlefield", "Woodland Champion");

  engine.destroy();
  game.resolve();
  expect(game.stack, "The Champion, which triggers once for each group of tokens, triggers once").toHaveLength(1);
  game.resolveAll();
  expect(alice.card("Woodland Champion").counters("+1/+1"), "That one trigger counts both Wurms").toBe(2);
});
