import { expect, scenario } from "judgecall";

export const about = "Glacial Stalker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stalker = alice.put("hand", "Glacial Stalker");
  const pinger = bob.put("battlefield", "Prodigal Sorcerer");

  alice.cast(stalker, { using: "morph" });
  game.resolveAll();
  bob.activate(pinger, { targets: [stalker] });
  game.resolveAll();
  expect([stalker.zone, stalker.damage, alice.revealed], "Resolving and taking damage reveal nothing").toEqual([
    "battlefield",
    1,
    [],
  ]);
});
