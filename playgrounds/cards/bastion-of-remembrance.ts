import { expect, scenario } from "judgecall";

export const about = "Bastion of Remembrance";

export const leavesWithThem = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bastion = alice.put("battlefield", "Bastion of Remembrance");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const cleansing = alice.put("hand", "Planar Cleansing");

  alice.cast(cleansing);
  game.resolveAll();
  expect(
    [bastion.zone, alice.life, bob.life],
    "The Bastion is destroyed with two creatures, and drains for each",
  ).toEqual(["graveyard", 22, 18]);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Bastion of Remembrance");
    const bears = alice.put("battlefield", "Grizzly Bears");

    bears.destroy();
    game.resolveAll();
    expect([alice.life, carol.life], "Alice's team gains 1 life and Carol's loses 2").toEqual([31, 28]);
  },
  { format: "two-headed giant" },
);
