import { expect, scenario } from "judgecall";

export const about = "Squee, the Immortal";

export const otherZones = scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const squee = alice.put("command", "Squee, the Immortal");

    expect(alice.canCast(squee), "Alice can cast Squee from the command zone").toBe(true);
    squee.moveTo("hand");
    expect(alice.canCast(squee), "She can cast him from her hand").toBe(true);
    expect(
      alice.canCast(alice.put("graveyard", "Squee, the Immortal")),
      "His ability only adds to those, letting her cast one from the graveyard",
    ).toBe(true);
  },
  { format: "commander" },
);

export const normalRules = scenario(({ game, alice }) => {
  const dead = alice.put("graveyard", "Squee, the Immortal");
  const exiled = alice.put("exile", "Squee, the Immortal");

  expect(
    [alice.canCast(dead), alice.canCast(exiled)],
    "With no mana, Alice can't cast him from her graveyard or from exile",
  ).toEqual([false, false]);
  game.supplyMana();
  expect([alice.canCast(dead), alice.canCast(exiled)], "With mana, in her main phase, she can from either").toEqual([
    true,
    true,
  ]);
  game.advanceTo("end");
  expect([alice.canCast(dead), alice.canCast(exiled)], "In her end step she can't").toEqual([false, false]);
});
