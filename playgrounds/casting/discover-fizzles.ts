import { expect, scenario } from "judgecall";

export const about = "Daring Discovery";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const top = alice.put("library", "Llanowar Elves");
  const discovery = alice.put("hand", "Daring Discovery");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(discovery, { targets: [bears] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect([discovery.zone, top.zone], "Its only target gone, Daring Discovery discovers nothing").toEqual([
    "graveyard",
    "library",
  ]);
});
