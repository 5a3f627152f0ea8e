import { expect, scenario } from "judgecall";

export const about = "Zombify";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Beast Whisperer");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const zombify = alice.put("hand", "Zombify");

  alice.cast(zombify, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, alice.cards("hand")], "The Bears return, and the Whisperer draws nothing").toEqual([
    "battlefield",
    [],
  ]);
});
