import { expect, scenario } from "judgecall";

export const about = "Rancor";

export const targetIsGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const rancor = alice.put("hand", "Rancor");

  alice.cast(rancor, { targets: [bears] });
  bob.cast(bob.put("hand", "Shock"), { targets: [bears] });
  game.resolve();
  game.resolve();
  expect([rancor.zone, game.stack.length], "Rancor goes from the stack to the graveyard, and nothing triggers").toEqual(
    ["graveyard", 0],
  );
});
