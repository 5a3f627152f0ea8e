import { expect, scenario } from "judgecall";

export const about = "Elspeth, Knight-Errant";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const elspeth = alice.put("battlefield", "Elspeth, Knight-Errant", { counters: { loyalty: 8 } });
  const bears = alice.put("battlefield", "Grizzly Bears");
  const murder = bob.put("hand", "Murder");

  alice.activate(elspeth, { ability: 2 });
  game.resolveAll();
  bob.cast(murder, { targets: [bears] });
  game.resolveAll();
  expect([elspeth.zone, bears.zone], "Elspeth is gone, and her emblem still makes the Bears indestructible").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
