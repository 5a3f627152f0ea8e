import { expect, scenario } from "judgecall";

export const about = "Soul Warden";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const warden = alice.put("graveyard", "Soul Warden");
  const elves = alice.put("graveyard", "Llanowar Elves");
  const ranks = alice.put("hand", "Return to the Ranks");

  alice.cast(ranks, { targets: [warden, elves], x: 2 });
  game.resolveAll();
  expect(alice.life, "The Warden sees the Elves arrive with it").toBe(21);
});
