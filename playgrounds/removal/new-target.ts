import { expect, scenario } from "judgecall";

export const about = "Murder";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const murder = alice.put("hand", "Murder");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(murder, { targets: [giant] });
  bob.cast(unsummon, { targets: [giant] });
  game.resolveAll();
  expect([murder.zone, bears.zone], "Murder is wasted, and can't move to the Bears").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
