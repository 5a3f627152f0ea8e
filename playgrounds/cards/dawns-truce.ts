import { expect, scenario } from "judgecall";

export const about = "Dawn's Truce";

export const promisedOnCasting = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const truce = alice.put("hand", "Dawn's Truce");

    alice.cast(truce, { paying: { gift: 1 } });
    alice.choose(carol);
    expect(
      [truce.zone, carol.cards("hand")],
      "Alice promises Carol the gift while casting, and Carol gets nothing yet",
    ).toEqual(["stack", []]);
    game.resolveAll();
    expect([carol.cards("hand"), bob.cards("hand")], "Carol, and not Bob, draws as the instant resolves").toEqual([
      ["Wastes"],
      [],
    ]);
  },
  { players: 3 },
);

export const permanentsTrigger = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scrapshooter = alice.put("hand", "Scrapshooter");

  alice.cast(scrapshooter, { paying: { gift: 1 } });
  game.resolve();
  game.chooseFreely();
  expect(
    [scrapshooter.zone, game.stack[0]?.kind, bob.cards("hand")],
    "Scrapshooter enters and triggers, with the gift not yet given",
  ).toEqual(["battlefield", "triggered", []]);
  game.resolveAll();
  expect(bob.cards("hand"), "Bob draws when the trigger resolves").toHaveLength(1);
  alice.cast(alice.put("hand", "Dawn's Truce"), { paying: { gift: 1 } });
  game.resolve();
  expect(
    [bob.cards("hand").length, game.stack.length],
    "Dawn's Truce, an instant, gives its gift with no trigger",
  ).toEqual([2, 0]);
});

export const giftComesFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const truce = alice.put("hand", "Dawn's Truce");
  bob.put("graveyard", "Stinkweed Imp");

  alice.cast(truce, { paying: { gift: 1 } });
  game.resolve();
  expect(
    [game.question?.player, truce.zone],
    "As the Truce resolves, Bob is asked whether to dredge in place of his gift",
  ).toEqual([bob, "stack"]);
  expect(bears.has("indestructible"), "The Bears aren't indestructible yet").toBe(false);
  game.chooseFreely(false);
  expect(bears.has("indestructible"), "They are once the gift has been given").toBe(true);
});

export const countered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const truce = alice.put("hand", "Dawn's Truce");
  const second = alice.put("hand", "Dawn's Truce");

  alice.cast(truce, { paying: { gift: 1 } });
  bob.cast(bob.put("hand", "Counterspell"), { targets: [truce] });
  game.resolveAll();
  expect(
    [bob.cards("hand"), bears.has("hexproof")],
    "Countered, the Truce gives neither the card nor hexproof",
  ).toEqual([[], false]);
  alice.cast(second, { paying: { gift: 1 } });
  bob.cast(bob.put("hand", "Unsubstantiate"), { targets: [second] });
  game.resolveAll();
  expect([bob.cards("hand"), bears.has("hexproof")], "Nor does one that is returned to Alice's hand").toEqual([
    [],
    false,
  ]);
  alice.cast(alice.put("hand", "Crumb and Get It"), { paying: { gift: 1 }, targets: [bears] });
  bears.destroy();
  game.resolveAll();
  expect(bob.cards("battlefield"), "A gift spell whose target is gone gives no Food").toEqual([]);
});

export const copiedSpell = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const truce = alice.put("hand", "Dawn's Truce");
    const scrapshooter = alice.put("hand", "Scrapshooter");

    alice.cast(truce, { paying: { gift: 1 } });
    alice.choose(carol);
    alice.cast(alice.put("hand", "Twincast"), { targets: [truce] });
    game.resolveAll();
    expect(carol.cards("hand"), "Carol draws for both the Truce and its copy").toHaveLength(2);
    alice.cast(scrapshooter, { paying: { gift: 1 } });
    game.chooseFreely(bob);
    game.resolveAll();
    game.chooseFreely();
    game.resolveAll();
    alice.put("battlefield", "Clone", { asEffect: true });
    game.chooseFreely(true, scrapshooter);
    game.resolveAll();
    expect(bob.cards("hand"), "Bob draws for Scrapshooter, but not for a Clone of it").toHaveLength(1);
  },
  { players: 3 },
);

export const commonGifts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Dawn's Truce"), { paying: { gift: 1 } });
  alice.cast(alice.put("hand", "Into the Flood Maw"), {
    paying: { gift: 1 },
    targets: [bob.put("battlefield", "Sol Ring")],
  });
  alice.cast(alice.put("hand", "Blooming Blast"), { paying: { gift: 1 }, targets: [angel] });
  alice.cast(alice.put("hand", "Crumb and Get It"), { paying: { gift: 1 }, targets: [bears] });
  game.resolveAll();
  expect(bob.cards("hand"), "The Truce has Bob draw a card").toContain("Wastes");
  expect(bob.cards("battlefield"), "The others give him a Food, a Treasure and a Fish").toEqual([
    "Serra Angel",
    "Food Token",
    "Treasure Token",
    "Fish Token",
  ]);
  const fish = bob.card("Fish Token");
  expect([fish.tapped, fish.power, fish.toughness, fish.colors], "The Fish is a tapped, blue 1/1").toEqual([
    true,
    1,
    1,
    ["U"],
  ]);
});

export const rareGifts = scenario(
  ({ game, alice, carol }) => {
    game.supplyMana();

    alice.cast(alice.put("hand", "Dawn's Truce"), { paying: { gift: 1 } });
    alice.choose(carol);
    game.resolveAll();
    expect(carol.cards("hand"), "The Truce's gift to Carol is just a card").toHaveLength(1);
    alice.cast(alice.put("hand", "Octomancer"), { paying: { gift: 1 } });
    alice.choose(carol);
    game.resolveAll();
    const octopus = carol.card("Octopus Token");
    expect([octopus.power, octopus.toughness, octopus.colors], "Octomancer gives her a blue 8/8 Octopus").toEqual([
      8,
      8,
      ["U"],
    ]);
    alice.cast(alice.put("hand", "Perch Protection"), { paying: { gift: 1 } });
    alice.choose(carol);
    game.resolveAll();
    game.advanceTo("upkeep");
    expect(game.activePlayer, "Perch Protection gives her the next turn, ahead of Bob").toBe(carol);
  },
  { players: 3 },
);

export const giftTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const maw = alice.put("hand", "Into the Flood Maw");
  const wearDown = alice.put("hand", "Wear Down");
  const ring = bob.put("battlefield", "Sol Ring");

  expect(
    [
      alice.canCast(maw, { paying: { gift: 1 }, targets: [ring] }),
      alice.canCast(maw, { paying: { gift: 0 }, targets: [ring] }),
    ],
    "Into the Flood Maw can target Sol Ring only with the gift",
  ).toEqual([true, false]);
  expect(
    [alice.canCast(wearDown, { paying: { gift: 1 } }), alice.canCast(wearDown, { paying: { gift: 0 } })],
    "Wear Down needs a second target with the gift, but not without it",
  ).toEqual([false, true]);
  ring.destroy();
  alice.cast(alice.put("hand", "Scrapshooter"), { paying: { gift: 1 } });
  game.resolveAll();
  game.chooseFreely();
  game.resolveAll();
  expect(
    bob.cards("hand"),
    "Alice can promise Scrapshooter's gift with nothing for its ability to target",
  ).toHaveLength(1);
  expect(
    alice.canCast(alice.put("hand", "Dawn's Truce"), { paying: { gift: 1 } }),
    "The Truce needs no target, even with the gift",
  ).toBe(true);
});

export const onlyOneGift = scenario(({ game, alice }) => {
  game.supplyMana();
  const truce = alice.put("hand", "Dawn's Truce");

  expect(alice.canCast(truce, { paying: { gift: 1 } }), "Alice can promise the gift once").toBe(true);
  expect(alice.canCast(truce, { paying: { gift: 2 } }), "She can't promise it twice").toBe(false);
});
