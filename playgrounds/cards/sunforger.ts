import { expect, scenario } from "judgecall";

export const about = "Sunforger";

export const mustBeAttached = scenario(({ game, alice }) => {
  game.supplyMana();
  const sunforger = alice.put("battlefield", "Sunforger");
  const bears = alice.put("battlefield", "Grizzly Bears");

  expect(alice.canActivate(sunforger, { ability: 0 }), "Alice can't search with an unattached Sunforger").toBe(false);
  alice.activate(sunforger, { ability: 1, targets: [bears] });
  game.resolve();
  expect(alice.canActivate(sunforger, { ability: 0 }), "She can once it equips the Bears").toBe(true);
});
