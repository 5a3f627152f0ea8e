import { expect, scenario } from "judgecall";

export const about = "Cruel Celebrant";

export const dyingTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Cruel Celebrant");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Jace Beleren");

  alice.cast(alice.put("hand", "Planar Cleansing"));
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect([alice.life, bob.life], "It drains Bob three times: for itself, the Bears and Jace").toEqual([23, 17]);
});

export const bothTypes = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Cruel Celebrant");
  const gideon = alice.put("battlefield", "Gideon Blackblade");
  expect(
    [gideon.is("creature"), gideon.is("planeswalker")],
    "On Alice's turn, Gideon is both a creature and a planeswalker",
  ).toEqual([true, true]);

  gideon.sacrifice();
  game.resolveAll();
  expect([alice.life, bob.life], "His death drains Bob just once").toEqual([21, 19]);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Cruel Celebrant");
    const bears = alice.put("battlefield", "Grizzly Bears");

    bears.destroy();
    game.resolveAll();
    expect([alice.life, carol.life], "Alice's team goes to 31, and the other to 28").toEqual([31, 28]);
  },
  { format: "two-headed giant" },
);
