import { expect, scenario } from "judgecall";

export const about = "Enter the Enigma";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Enter the Enigma"), { targets: [bears] });
  bob.cast(bob.put("hand", "Shock"), { targets: [bears] });
  game.resolveAll();
  expect(alice.cards("hand"), "The Bears die in response, and Alice draws nothing").toHaveLength(0);
});
