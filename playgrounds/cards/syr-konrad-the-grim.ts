import { expect, scenario } from "judgecall";

export const about = "Syr Konrad, the Grim";

export const dyingTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Syr Konrad, the Grim");
  alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect(bob.life, "Konrad dies too, but deals Bob 1 for the Bears and 1 for the Giant").toBe(18);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Syr Konrad, the Grim");
    const bears = alice.put("battlefield", "Grizzly Bears");

    bears.destroy();
    game.resolveAll();
    expect(carol.life, "One death deals 1 to each opponent, so their team goes from 30 to 28").toBe(28);
  },
  { format: "two-headed giant" },
);
