import { expect, scenario } from "judgecall";

export const about = "Thalia, Guardian of Thraben";

export default scenario(
  ({ game, alice, bob, carol }) => {
    const thalia = alice.put("battlefield", "Thalia, Guardian of Thraben", { commanderCasts: 1 });
    const isamaru = carol.put("battlefield", "Isamaru, Hound of Konda", { commanderCasts: 1 });

    bob.setCommanderDamage(isamaru, 20);
    alice.attack([thalia, bob]);
    game.advanceTo("first-strike damage");
    expect(
      [bob.commanderDamage(thalia), bob.lost],
      "Bob has taken 20 from Isamaru and 2 from Thalia, and plays on",
    ).toEqual([2, false]);
  },
  { format: "commander" },
);
