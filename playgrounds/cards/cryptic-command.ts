import { expect, scenario } from "judgecall";

export const about = "Cryptic Command";

export const onlyTargetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Cryptic Command"), { modes: [1, 3], targets: [bears] });
  bears.sacrifice();
  game.resolveAll();
  expect(alice.cards("hand"), "The Bears are sacrificed in response, and Alice draws nothing").toEqual([]);
  alice.cast(alice.put("hand", "Cryptic Command"), { modes: [2, 3] });
  expect(game.stack[0]?.targets, "With the last two modes, it has no target to lose").toEqual([]);
  game.resolveAll();
  expect(alice.cards("hand"), "That one draws a card").toHaveLength(1);
});

export const oneOfTwoGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.cast(alice.put("hand", "Cryptic Command"), { modes: [0, 1], targets: [shock, bears] });
  bears.sacrifice();
  game.resolveAll();
  expect(alice.life, "The Bears are gone, but Shock is still countered").toBe(20);
});

export const twoDifferentModes = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const command = alice.put("hand", "Cryptic Command");
  bob.put("battlefield", "Grizzly Bears");

  expect(alice.canCast(command, { modes: [3, 3] }), "Alice can't choose to draw twice").toBe(false);
  expect(alice.canCast(command, { modes: [3] }), "She can't choose just one mode").toBe(false);
  alice.cast(command);
  expect(game.question?.player, "She is asked for the modes while casting it").toBe(alice);
  alice.choose([2, 3]);
  game.resolveAll();
  expect(alice.cards("hand"), "She taps Bob's creatures and draws").toHaveLength(1);
});
