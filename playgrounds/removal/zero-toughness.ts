import { expect, scenario } from "judgecall";

export const about = "Soul Warden";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Warden");
  const ballista = alice.put("hand", "Walking Ballista");

  alice.cast(ballista, { x: 0 });
  game.resolveAll();
  expect([ballista.zone, alice.life], "The 0/0 dies at once, though the Warden saw it enter").toEqual([
    "graveyard",
    21,
  ]);
});
