import { expect, scenario } from "judgecall";

export const about = "Time Stop";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");
  const bolt = alice.put("hand", "Lightning Bolt");
  const stop = bob.put("hand", "Time Stop");

  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  alice.cast(bolt, { targets: [bob] });
  bob.cast(stop);
  game.resolve();
  expect(bolt.zone, "Lightning Bolt is exiled from the stack").toBe("exile");
  expect(bears.power, "The cleanup step still happens, so Giant Growth wears off").toBe(2);
});
