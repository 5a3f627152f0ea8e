import { expect, scenario } from "judgecall";

export const about = "Scapeshift";

export const notACost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Scapeshift");
  const second = alice.put("hand", "Scapeshift");
  const forest = alice.put("battlefield", "Forest");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(first);
  bob.cast(counterspell, { targets: [first] });
  game.resolveAll();
  expect(forest.zone, "Countered, it costs Alice no land").toBe("battlefield");

  alice.cast(second);
  game.resolve();
  alice.choose([forest]);
  game.chooseFreely();
  expect(forest.zone, "She sacrifices the Forest as a second one resolves").toBe("graveyard");
});
