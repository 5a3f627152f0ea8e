import { expect, scenario } from "judgecall";

export const about = "Flusterstorm";

export const eachCopyItsOwnTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const bolt = alice.put("hand", "Lightning Bolt");
  const helix = alice.put("hand", "Lightning Helix");
  const flusterstorm = bob.put("hand", "Flusterstorm");

  alice.cast(shock, { targets: [bob] });
  alice.cast(bolt, { targets: [bob] });
  alice.cast(helix, { targets: [bob] });
  bob.cast(flusterstorm, { targets: [helix] });
  game.resolve();
  bob.choose(shock);
  bob.choose(bolt);
  bob.choose(false);
  expect(
    game.stack.slice(0, 3).map((copy) => copy.targets),
    "Bob aims one copy at Shock and one at the Bolt, and leaves the third on the Helix",
  ).toEqual([[helix], [bolt], [shock]]);
});
