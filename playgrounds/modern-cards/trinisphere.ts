import { expect, scenario } from "judgecall";

export const about = "Trinisphere";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Omniscience");
  for (let count = 0; count < 2; count++) alice.put("battlefield", "Mountain");
  const bolt = alice.put("hand", "Lightning Bolt");
  const mountain = alice.put("hand", "Mountain");
  bob.put("battlefield", "Trinisphere");

  expect(alice.canCast(bolt, { using: "free" }), "With two lands, Alice can't cast Lightning Bolt even for free").toBe(
    false,
  );

  alice.play(mountain);
  alice.cast(bolt, { targets: [bob], using: "free" });
  game.resolveAll();
  expect(mountain.tapped, "It takes all three of her lands").toBe(true);
});
