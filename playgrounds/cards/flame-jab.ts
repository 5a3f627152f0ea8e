import { expect, scenario } from "judgecall";

export const about = "Flame Jab";

export const backAgain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jab = alice.put("graveyard", "Flame Jab");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const counterspell = bob.put("hand", "Counterspell");
  alice.draw(4);

  alice.cast(jab, { using: "retrace", targets: [bob] });
  game.chooseFreely();
  game.resolveAll();
  expect([jab.zone, bob.life], "The Jab resolves, and is back in the graveyard").toEqual(["graveyard", 19]);
  alice.cast(jab, { using: "retrace", targets: [bob] });
  game.chooseFreely();
  bob.cast(counterspell, { targets: [jab] });
  game.resolveAll();
  expect([jab.zone, bob.life], "Cast again and countered, it is back again").toEqual(["graveyard", 19]);
  alice.cast(jab, { using: "retrace", targets: [bears] });
  game.chooseFreely();
  bears.sacrifice();
  game.resolveAll();
  expect(
    alice.canCast(jab, { using: "retrace" }),
    "It loses its target the third time, and can be cast yet again",
  ).toBe(true);
});
