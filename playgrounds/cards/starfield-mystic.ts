import { expect, scenario } from "judgecall";

export const about = "Starfield Mystic";

export const yourAura = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mystic = alice.put("battlefield", "Starfield Mystic");
  const pacifism = alice.put("hand", "Pacifism");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(pacifism, { targets: [bears] });
  game.resolveAll();
  expect(pacifism.controller, "Alice controls the Pacifism on Bob's Bears").toBe(alice);
  bears.destroy();
  game.resolveAll();
  expect(mystic.counters("+1/+1"), "So the Mystic grows when it goes to the graveyard").toBe(1);
});
