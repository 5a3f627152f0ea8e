import { expect, scenario } from "judgecall";

export const about = "Murder";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const murder = alice.put("hand", "Murder");
  const terror = bob.put("battlefield", "Tolarian Terror");

  alice.cast(murder, { targets: [terror] });
  game.resolveAll();
  alice.choose(false);
  expect([terror.zone, murder.zone], "Alice doesn't pay, so Murder is countered").toEqual(["battlefield", "graveyard"]);
});
