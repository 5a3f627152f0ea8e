import { expect, scenario } from "judgecall";

export const about = "Bontu's Monument";

export const twoColors = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Bontu's Monument");
  const first = alice.put("hand", "Blood Baron of Vizkopa");
  const second = alice.put("hand", "Blood Baron of Vizkopa");

  alice.cast(first);
  expect(first.manaSpent, "The white and black Baron is black, so it costs one less").toBe(4);
  game.resolveAll();
  alice.put("battlefield", "Oketra's Monument");
  alice.cast(second);
  game.chooseFreely();
  expect(second.manaSpent, "It is white too, so with Oketra's Monument as well it costs two less").toBe(3);
});

export const anyCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Bontu's Monument");
  const bears = alice.put("hand", "Grizzly Bears");
  const corpse = alice.put("hand", "Walking Corpse");

  alice.cast(bears);
  game.resolveAll();
  expect([bears.manaSpent, bob.life], "The green Bears cost their full two, and still drain Bob").toEqual([2, 19]);
  alice.cast(corpse);
  game.resolveAll();
  expect([corpse.manaSpent, bob.life], "The black Corpse costs one less, and drains him too").toEqual([1, 18]);
});

export const beforeTheSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Bontu's Monument");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(bears);
  game.resolve();
  expect([bob.life, bears.zone], "Bob loses 1 life while the Bears are still a spell").toEqual([19, "stack"]);
  game.resolveAll();
  alice.cast(giant);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [giant] });
  game.resolveAll();
  expect([bob.life, giant.zone], "He counters the Giant in response to the trigger, and still loses 1").toEqual([
    18,
    "graveyard",
  ]);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    game.supplyMana();
    alice.put("battlefield", "Bontu's Monument");

    alice.cast(alice.put("hand", "Grizzly Bears"));
    game.resolveAll();
    expect([alice.life, carol.life], "Alice's team goes to 31, and Carol's to 28").toEqual([31, 28]);
  },
  { format: "two-headed giant" },
);

export const totalCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Bontu's Monument");
  const maw = alice.put("hand", "Shriekmaw");
  const knight = alice.put("hand", "Black Knight");

  alice.cast(maw, { using: "evoke" });
  expect(
    [maw.manaSpent, maw.manaValue],
    "Shriekmaw's evoke cost drops to one mana, and its mana value stays 5",
  ).toEqual([1, 5]);
  game.resolveAll();
  game.chooseFreely();
  game.resolveAll();
  bob.put("battlefield", "Sphere of Resistance");
  alice.cast(knight);
  expect(knight.manaSpent, "The Sphere adds one generic mana to Black Knight, and the Monument then removes it").toBe(
    2,
  );
});
