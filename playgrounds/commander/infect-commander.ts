import { expect, scenario } from "judgecall";

export const about = "Skithiryx, the Blight Dragon";

export default scenario(
  ({ game, alice, bob }) => {
    const skithiryx = alice.put("battlefield", "Skithiryx, the Blight Dragon", { commanderCasts: 1 });

    alice.attack(skithiryx);
    game.advanceTo("postcombat main");
    expect(
      [bob.life, bob.poison, bob.commanderDamage(skithiryx)],
      "Bob gets 4 poison and 4 commander damage, and loses no life",
    ).toEqual([40, 4, 4]);
  },
  { format: "commander" },
);
