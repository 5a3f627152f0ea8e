import { expect, scenario } from "judgecall";

export const about = "Pact of the Serpent";

export const onResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();

  alice.cast(alice.put("hand", "Pact of the Serpent"), { targets: [bob] });
  expect([game.stack[0]?.targets, game.question], "Alice targets Bob, and names no type yet").toEqual([
    [bob],
    undefined,
  ]);
  bob.cast(bob.put("hand", "Raise the Alarm"));
  game.resolveAll();
  alice.choose("Soldier");
  expect(
    [bob.cards("hand").length, bob.life],
    "Two Soldiers arrive in response, and she names Soldier, so X is 2",
  ).toEqual([2, 18]);
});

export const realType = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "White Knight");

  alice.cast(alice.put("hand", "Pact of the Serpent"), { targets: [alice] });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose("Artifact")),
    "Alice can't name artifact",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose("Snow")),
    "She can't name snow",
  ).toBe(false);
  alice.choose("Knight");
  expect(alice.cards("hand"), "She names Knight, and draws a card").toHaveLength(1);
});
