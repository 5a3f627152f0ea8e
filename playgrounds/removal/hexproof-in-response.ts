import { expect, scenario } from "judgecall";

export const about = "Murder";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const murder = alice.put("hand", "Murder");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const defense = bob.put("hand", "Blossoming Defense");

  alice.cast(murder, { targets: [bears] });
  bob.cast(defense, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, murder.zone], "Murder does nothing").toEqual(["battlefield", "graveyard"]);
});
