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

export const tooLate = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.life = 1;
  alice.put("battlefield", "Bastion of Remembrance");
  alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  const quake = alice.put("hand", "Earthquake");

  lions.destroy();
  game.resolveAll();
  expect([alice.life, bob.life], "The Lions' death takes Alice up to 2 life").toEqual([2, 19]);

  alice.cast(quake, { x: 2 });
  game.resolve();
  expect(
    [alice.lost, alice.life, bob.life],
    "Earthquake kills Alice along with her Bears, and nobody is drained",
  ).toEqual([true, 0, 17]);
  expect(game.stack, "The Bastion's ability never reaches the stack").toHaveLength(0);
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
