import { expect, scenario } from "judgecall";

export const about = "Scrap Trawler";

export const dieTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Scrap Trawler");
  const myr = alice.put("battlefield", "Iron Myr");
  const ring = alice.put("graveyard", "Sol Ring");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolve();
  game.chooseFreely(myr);
  expect(game.stack, "The Trawler and Iron Myr die together, and it triggers twice").toHaveLength(2);
  game.resolveAll();
  expect([myr.zone, ring.zone], "Alice gets back the Myr and Sol Ring").toEqual(["hand", "hand"]);
});

export const copyReturnsItself = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Scrap Trawler");
  const archive = bob.put("battlefield", "Hedron Archive");
  const dynamo = alice.put("graveyard", "Thran Dynamo");
  const ring = alice.put("graveyard", "Sol Ring");
  const steel = alice.put("battlefield", "Sculpting Steel", { asEffect: true });
  alice.choose(archive);

  steel.destroy();
  expect(
    game.isLegal(() => alice.choose(dynamo)),
    "The Steel left as a copy with mana value 4, so Thran Dynamo, also 4, can't be the target",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose(ring)),
    "Sol Ring can be",
  ).toBe(true);
  alice.choose(steel);
  game.resolve();
  expect(steel.zone, "So can the Steel itself, with mana value 3 in the graveyard").toBe("hand");
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Scrap Trawler");
  const ballista = alice.put("hand", "Walking Ballista");
  const ring = alice.put("battlefield", "Sol Ring", { tapped: true });
  alice.put("graveyard", "Bonesplitter");

  alice.cast(ballista, { x: 3 });
  game.resolve();
  ballista.destroy();
  expect(game.stack, "A Ballista cast with X = 3 dies with mana value 0, so it can't return Bonesplitter").toHaveLength(
    0,
  );
  ring.destroy();
  game.resolve();
  expect(ballista.zone, "In the graveyard it is 0 as well, so Sol Ring's death returns it").toBe("hand");
});
