import { expect, scenario } from "judgecall";

export const about = "Poison-Tip Archer";

export const dyingTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Poison-Tip Archer");
  bob.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolveAll();
  expect(bob.life, "Bob loses 1 life for the Bears that died with the Archer").toBe(19);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Poison-Tip Archer");
    const bears = alice.put("battlefield", "Grizzly Bears");

    bears.destroy();
    game.resolveAll();
    expect(carol.life, "Carol and Dave's team goes from 30 to 28").toBe(28);
  },
  { format: "two-headed giant" },
);
