import { expect, scenario } from "judgecall";

export const about = "Magma Jet";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jet = alice.put("hand", "Magma Jet");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(jet, { targets: [bears] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect([jet.zone, game.question], "With its target gone, Magma Jet offers no scry").toEqual(["graveyard", undefined]);
});
