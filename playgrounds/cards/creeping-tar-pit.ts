import { expect, scenario } from "judgecall";

export const about = "Creeping Tar Pit";

export const notEntering = scenario(({ game, alice }) => {
  game.supplyMana();
  const pit = alice.put("battlefield", "Creeping Tar Pit");
  alice.put("battlefield", "Soul Warden");

  alice.activate(pit, { ability: 1 });
  game.resolve();
  expect(
    [pit.is("creature"), game.stack.length],
    "The Pit becomes a creature, and Soul Warden doesn't trigger",
  ).toEqual([true, 0]);
});
