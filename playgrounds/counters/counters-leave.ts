import { expect, scenario } from "judgecall";

export const about = "Unsummon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const unsummon = bob.put("hand", "Unsummon");

  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  alice.cast(bears);
  game.resolveAll();
  expect(bears.power, "Cast again, the Bears are a plain 2/2").toBe(2);
});
