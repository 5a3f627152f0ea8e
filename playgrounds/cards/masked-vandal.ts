import { expect, scenario } from "judgecall";

export const about = "Masked Vandal";

export const targetThenCard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Hill Giant");
  const ring = bob.put("battlefield", "Sol Ring");
  const boomerang = bob.put("hand", "Boomerang");

  alice.put("battlefield", "Masked Vandal", { asEffect: true });
  expect([game.stack[0]?.targets, bears.zone], "The ability targets Sol Ring, with nothing exiled yet").toEqual([
    [ring],
    "graveyard",
  ]);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(false)),
    "As it resolves, Alice could decline",
  ).toBe(true);
  alice.choose(true);
  expect(bob.canCast(boomerang), "Once she agrees, Bob can't act").toBe(false);
  alice.choose(bears);
  expect([bears.zone, ring.zone], "She exiles the Bears, and Sol Ring goes at once").toEqual(["exile", "exile"]);
});
