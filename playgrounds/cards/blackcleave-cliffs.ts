import { expect, scenario } from "judgecall";

export const about = "Blackcleave Cliffs";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const lands = alice.setLibrary(["Blackcleave Cliffs", "Swamp", "Swamp", "Mountain"]);
  const second = alice.put("hand", "Blackcleave Cliffs");

  alice.cast(alice.put("hand", "Genesis Wave"), { x: 4 });
  game.resolve();
  alice.choose(lands);
  expect(lands[0].tapped, "Entering along with three other lands, the Cliffs are untapped").toBe(false);

  alice.play(second);
  expect(second.tapped, "Later Cliffs see those lands and enter tapped").toBe(true);
});

export const firstThreeLands = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Blackcleave Cliffs", { asEffect: true });
  const second = alice.put("battlefield", "Blackcleave Cliffs", { asEffect: true });
  const third = alice.put("battlefield", "Blackcleave Cliffs", { asEffect: true });
  expect(
    [first.tapped, second.tapped, third.tapped],
    "With no, one or two other lands, the Cliffs enter untapped",
  ).toEqual([false, false, false]);

  const fourth = alice.put("battlefield", "Blackcleave Cliffs", { asEffect: true });
  expect(fourth.tapped, "With three other lands, they enter tapped").toBe(true);
});
