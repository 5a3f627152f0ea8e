import { expect, scenario } from "judgecall";

export const about = "Dragonskull Summit";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const wave = alice.put("hand", "Genesis Wave");
  const [summit, swamp] = alice.setLibrary(["Dragonskull Summit", "Swamp", "Wastes"]);
  const second = alice.put("hand", "Dragonskull Summit");

  alice.cast(wave, { x: 2 });
  game.resolve();
  alice.choose([summit, swamp]);
  expect([swamp.zone, summit.tapped], "Entering together with the Swamp, the Summit is tapped").toEqual([
    "battlefield",
    true,
  ]);
  alice.play(second);
  expect(second.tapped, "A later Summit sees that Swamp and enters untapped").toBe(false);
});

export const landTypes = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Dragonskull Summit", { asEffect: true });
  expect(first.tapped, "With no Swamp or Mountain, Dragonskull Summit enters tapped").toBe(true);

  alice.put("battlefield", "Stomping Ground");
  alice.choose(false);
  const second = alice.put("hand", "Dragonskull Summit");
  alice.play(second);
  expect(second.tapped, "Stomping Ground has the type Mountain, so the next one enters untapped").toBe(false);
});

export const otherType = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Dragonskull Summit", { asEffect: true });
  alice.put("battlefield", "Watery Grave");
  alice.choose(false);
  const second = alice.put("hand", "Dragonskull Summit");

  alice.play(second);
  expect(
    [first.tapped, second.tapped],
    "Only the one that enters after Watery Grave, a nonbasic Swamp, is untapped",
  ).toEqual([true, false]);
});
