import { expect, scenario } from "judgecall";

export const about = "Marauding Blight-Priest";

export const twoLifelinkers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Marauding Blight-Priest");
  const first = alice.put("battlefield", "Vampire Nighthawk");
  const second = alice.put("battlefield", "Vampire Nighthawk");

  alice.attack(first, second);
  game.advanceTo("combat damage");
  expect(game.stack, "Each Nighthawk's damage is a separate gain").toHaveLength(2);
});

export const oneLifelinker = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Marauding Blight-Priest");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Loxodon Warhammer", { attachedTo: giant });
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(giant);
  bob.block([bears, giant]);
  game.advanceTo("combat damage");
  alice.choose([
    [bears, 2],
    [bob, 4],
  ]);
  expect([alice.life, game.stack.length], "The Giant tramples over the Bears for 6 life and one trigger").toEqual([
    26, 1,
  ]);
});

export const forEach = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Marauding Blight-Priest");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const congregate = alice.put("hand", "Congregate");

  alice.cast(congregate, { targets: [alice] });
  game.resolveAll();
  expect([alice.life, bob.life], "Alice gains 2 for each of three creatures, and Bob loses only 1").toEqual([26, 19]);
});

export const teammate = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Marauding Blight-Priest");

    bob.put("battlefield", "Radiant Fountain", { asEffect: true });
    game.resolveAll();
    expect([alice.life, carol.life], "Bob raises the team's life, and the other team loses nothing").toEqual([32, 30]);
    alice.put("battlefield", "Radiant Fountain", { asEffect: true });
    game.resolveAll();
    expect(carol.life, "When Alice gains life herself, it triggers").toBe(28);
  },
  { format: "two-headed giant" },
);

export const oncePerGain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Marauding Blight-Priest");
  const nectar = alice.put("hand", "Sacred Nectar");

  alice.put("battlefield", "Scoured Barrens", { asEffect: true });
  game.resolveAll();
  expect([alice.life, bob.life], "Alice gains 1, and Bob loses 1").toEqual([21, 19]);
  alice.cast(nectar);
  game.resolveAll();
  expect([alice.life, bob.life], "She gains 4, and he again loses 1").toEqual([25, 18]);
});
