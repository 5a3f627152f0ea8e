import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  const mountain = alice.put("battlefield", "Mountain");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const bolt = alice.put("hand", "Lightning Bolt");
  const growth = bob.put("hand", "Giant Growth");
  bob.put("battlefield", "Forest");

  alice.cast(bolt);
  expectIllegal(
    () => bob.cast(growth, { targets: [bears] }),
    "117.1",
    "Bob can't act while Alice is still choosing a target",
  );

  alice.choose(bears);
  expect([bolt.zone, mountain.tapped], "With its target chosen and its cost paid, the Bolt is cast").toEqual([
    "stack",
    true,
  ]);

  bob.cast(growth, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Now Bob can respond, and saves the Bears").toBe("battlefield");
});
