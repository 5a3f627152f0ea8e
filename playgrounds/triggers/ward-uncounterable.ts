import { expect, scenario } from "judgecall";

export const about = "Tomakul Honor Guard";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const decay = alice.put("hand", "Abrupt Decay");
  const guard = bob.put("battlefield", "Tomakul Honor Guard");

  alice.cast(decay, { targets: [guard] });
  game.resolve();
  alice.choose(false);
  game.resolveAll();
  expect(guard.zone, "Alice doesn't pay, and Abrupt Decay destroys the Guard anyway").toBe("graveyard");
});
