import { expect, scenario } from "judgecall";

export const about = "Elenda's Hierophant";

export const twoLifelinkers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Elenda's Hierophant");
  const child = alice.put("battlefield", "Child of Night");

  alice.attack(child, child.duplicate());
  game.advanceTo("combat damage");
  expect(game.stack, "The Hierophant triggers twice").toHaveLength(2);
});

export const oneLifelinker = scenario(({ game, alice, bob }) => {
  const hierophant = alice.put("battlefield", "Elenda's Hierophant");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Loxodon Warhammer", { attachedTo: giant });
  const bears = bob.put("battlefield", "Grizzly Bears");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(giant);
  bob.block([bears, giant], [elves, giant]);
  game.advanceTo("combat damage");
  alice.choose([
    [bears, 2],
    [elves, 1],
    [bob, 3],
  ]);
  game.resolveAll();
  expect(
    [alice.life, hierophant.counters("+1/+1")],
    "The Giant damages two blockers and Bob for 6 life, which adds one counter",
  ).toEqual([26, 1]);
});

export const tooLateToSave = scenario(({ game, alice, bob }) => {
  const hierophant = alice.put("battlefield", "Elenda's Hierophant");
  const child = alice.put("battlefield", "Child of Night");
  const hawk = bob.put("battlefield", "Suntail Hawk");

  alice.attack(hierophant, child);
  bob.block([hawk, hierophant]);
  game.advanceTo("combat damage");
  game.chooseFreely();
  expect(
    [alice.life, hierophant.zone, game.stack.length],
    "Alice gains life, but the Hierophant is dead with both its triggers waiting",
  ).toEqual([22, "graveyard", 2]);
});

export const forEach = scenario(({ game, alice }) => {
  game.supplyMana();
  const hierophant = alice.put("battlefield", "Elenda's Hierophant");
  alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Congregate"), { targets: [alice] });
  game.resolveAll();
  expect(
    [alice.life, hierophant.counters("+1/+1")],
    "Alice gains 2 life for each of two creatures, which adds one counter",
  ).toEqual([24, 1]);
});

export const teammate = scenario(
  ({ game, alice, bob }) => {
    const hierophant = alice.put("battlefield", "Elenda's Hierophant");

    bob.put("battlefield", "Venerable Monk", { asEffect: true });
    game.resolveAll();
    expect(
      [alice.life, hierophant.counters("+1/+1")],
      "Bob's gain raises the team's life, but adds no counter",
    ).toEqual([32, 0]);
    alice.put("battlefield", "Venerable Monk", { asEffect: true });
    game.resolveAll();
    expect(hierophant.counters("+1/+1"), "Alice's own gain adds one").toBe(1);
  },
  { format: "two-headed giant" },
);
