import { expect, scenario } from "judgecall";

export const about = "Ephemerate";

export const declined = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ephemerate = alice.put("hand", "Ephemerate");

  alice.cast(ephemerate, { targets: [bears] });
  game.advanceTo("upkeep", alice);
  game.resolve();
  alice.choose(false);
  expect(ephemerate.zone, "Alice declines the rebound, and the card stays in exile").toBe("exile");
  game.advanceTo("upkeep", bob);
  game.advanceTo("upkeep", alice);
  expect([game.stack.length, alice.canCast(ephemerate)], "She gets no other chance in her next upkeep").toEqual([
    0,
    false,
  ]);
});

export const noTarget = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ephemerate = alice.put("hand", "Ephemerate");

  alice.cast(ephemerate, { targets: [bears] });
  game.advanceTo("upkeep", alice);
  bears.destroy();
  game.resolveAll();
  expect(ephemerate.zone, "With no creature to target, Ephemerate stays in exile").toBe("exile");
});

export const castAgain = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ephemerate = alice.put("hand", "Ephemerate");

  alice.cast(ephemerate, { targets: [bears] });
  game.advanceTo("upkeep", alice);
  game.resolve();
  alice.choose(true);
  game.resolveAll();
  expect(ephemerate.zone, "After the rebound resolves, Ephemerate is in the graveyard").toBe("graveyard");
});

export const noRebound = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });
  const first = alice.put("hand", "Ephemerate");
  const second = alice.put("hand", "Ephemerate");

  alice.cast(first, { targets: [bears] });
  bob.cast(bob.put("hand", "Counterspell"), { targets: [first] });
  game.resolveAll();
  expect([first.zone, bears.tapped], "Countered, Ephemerate does nothing and goes to the graveyard").toEqual([
    "graveyard",
    true,
  ]);
  alice.cast(second, { targets: [bears] });
  bob.cast(bob.put("hand", "Shock"), { targets: [bears] });
  game.resolveAll();
  expect(second.zone, "So does one whose target has died").toBe("graveyard");
  game.advanceTo("upkeep", alice);
  expect(game.stack, "Neither rebounds in Alice's next upkeep").toHaveLength(0);
});
