import { expect, scenario } from "judgecall";

export const about = "Silverback Elder";

export const triggerFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Silverback Elder");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(bears);
  alice.choose(2);
  game.resolve();
  expect([alice.life, bears.zone], "Alice gains 4 while the Bears are still on the stack").toEqual([24, "stack"]);
  game.resolve();
  alice.cast(giant);
  alice.choose(2);
  bob.cast(counterspell, { targets: [giant] });
  game.resolveAll();
  expect([alice.life, giant.zone], "The Giant is countered at once, and she gains 4 anyway").toEqual([28, "graveyard"]);
});
