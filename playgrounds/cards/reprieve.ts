import { expect, scenario } from "judgecall";

export const about = "Reprieve";

export const uncounterable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const decay = bob.put("hand", "Abrupt Decay");

  bob.cast(decay, { targets: [bears] });
  alice.cast(alice.put("hand", "Reprieve"), { targets: [decay] });
  game.resolveAll();
  expect([decay.zone, bears.zone], "Abrupt Decay goes back to Bob's hand without resolving").toEqual([
    "hand",
    "battlefield",
  ]);
});
