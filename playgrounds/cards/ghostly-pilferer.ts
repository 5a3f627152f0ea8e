import { expect, scenario } from "judgecall";

export const about = "Ghostly Pilferer";

export const untapTrigger = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  const pilferer = alice.put("battlefield", "Ghostly Pilferer", { tapped: true });
  const arena = alice.put("battlefield", "Phyrexian Arena");

  game.advanceTo("upkeep", alice);
  expect(game.step, "The untap trigger waits for the upkeep").toBe("upkeep");
  expect(
    game.isLegal(() => alice.choose([arena, pilferer])),
    "Alice could have the Arena resolve first",
  ).toBe(true);
  alice.choose([pilferer, arena]);
  expect(
    game.stack.map((item) => item.source),
    "She has the Pilferer resolve first",
  ).toEqual([pilferer, arena]);
});

export const alreadyBlocked = scenario(({ game, alice, bob }) => {
  const pilferer = alice.put("battlefield", "Ghostly Pilferer");
  alice.put("hand", "Forest");
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.attack(pilferer);
  bob.block([wall, pilferer]);
  alice.activate(pilferer);
  game.advanceTo("end of combat");
  expect([wall.damage, bob.life], "The Pilferer stays blocked, and hits the Wall").toEqual([2, 20]);
});

export const drawThenRespond = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Ghostly Pilferer");
  const counterspell = bob.put("library", "Counterspell");
  const firebolt = alice.put("graveyard", "Firebolt");

  alice.cast(firebolt, { using: "flashback", targets: [bob] });
  game.resolve();
  bob.cast(counterspell, { targets: [firebolt] });
  game.resolveAll();
  expect([counterspell.zone, bob.life], "Bob draws Counterspell in time to counter Firebolt").toEqual([
    "graveyard",
    20,
  ]);
});

export const payOnce = scenario(({ game, alice }) => {
  const pilferer = alice.put("battlefield", "Ghostly Pilferer", { tapped: true });
  alice.addMana("{U}{U}{U}{U}");

  pilferer.untap();
  game.resolve();
  alice.choose(true);
  expect(
    [alice.cards("hand").length, alice.manaPool, game.question],
    "With four mana, Alice pays two for one card and isn't asked again",
  ).toEqual([1, "{U}{U}", undefined]);
});
