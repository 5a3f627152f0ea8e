import { expect, scenario } from "judgecall";

export const about = "Past in Flames";

export const twoFlashbackCosts = scenario(({ game, alice }) => {
  game.supplyMana();
  const think = alice.put("graveyard", "Think Twice");
  const second = alice.put("graveyard", "Think Twice");

  alice.cast(alice.put("hand", "Past in Flames"));
  game.resolve();
  alice.cast(think, { using: "flashback" });
  alice.choose("flashback ({2}{U})");
  alice.cast(second, { using: "flashback" });
  alice.choose(game.question?.options[1] ?? "");
  expect(
    [think.manaSpent, second.manaSpent],
    "Alice pays the printed three for one Think Twice, and the granted two for the other",
  ).toEqual([3, 2]);
});

export const noManaCost = scenario(({ game, alice }) => {
  game.supplyMana();
  const vision = alice.put("graveyard", "Ancestral Vision");
  const divination = alice.put("graveyard", "Divination");

  alice.cast(alice.put("hand", "Past in Flames"));
  game.resolve();
  expect(
    [vision.has("flashback"), alice.canCast(vision)],
    "Ancestral Vision gains flashback, but can't be cast with it",
  ).toEqual([true, false]);
  expect(alice.canCast(divination), "Divination can").toBe(true);
});

export const splitCard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const split = alice.put("graveyard", "Assault // Battery");

  alice.cast(alice.put("hand", "Past in Flames"));
  game.resolve();
  alice.cast(split, { face: "Assault", targets: [bob] });
  expect(split.manaSpent, "Flashing back Assault costs just its one mana").toBe(1);
});

export const otherCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rift = alice.put("graveyard", "Cyclonic Rift");
  const burst = alice.put("graveyard", "Burst Lightning");
  const rites = alice.put("graveyard", "Village Rites");
  bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Past in Flames"));
  game.resolve();
  expect(
    [alice.canCast(rift), alice.canCast(rift, { using: "overload" })],
    "Alice can flash back Cyclonic Rift, but not overloaded",
  ).toEqual([true, false]);
  alice.cast(burst, { kicked: true, targets: [bob] });
  expect(burst.manaSpent, "She flashes back Burst Lightning with its kicker, for five").toBe(5);
  expect(alice.canCast(rites), "With no creature to sacrifice, she can't flash back Village Rites").toBe(false);
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.cast(rites);
  expect(bears.zone, "With the Bears she can, and sacrifices them").toBe("graveyard");
});

export const xSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const blaze = alice.put("graveyard", "Blaze");

  alice.cast(alice.put("hand", "Past in Flames"));
  game.resolve();
  alice.cast(blaze, { x: 4, targets: [bob] });
  expect(blaze.manaSpent, "Alice flashes back Blaze with X as 4, for five mana").toBe(5);
  game.resolve();
  expect(bob.life, "It deals 4 damage").toBe(16);
});

export const laterCards = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("graveyard", "Lightning Bolt");
  const shock = alice.put("hand", "Shock");

  alice.cast(alice.put("hand", "Past in Flames"));
  game.resolve();
  alice.cast(shock, { targets: [bob] });
  game.resolve();
  expect(
    [bolt.has("flashback"), shock.has("flashback")],
    "The Bolt that was there has flashback, but the Shock that came later doesn't",
  ).toEqual([true, false]);
});
