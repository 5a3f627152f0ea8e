import { expect, scenario } from "judgecall";

export const about = "Unsummon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const chupacabra = alice.put("hand", "Ravenous Chupacabra");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(chupacabra);
  game.resolve();
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Bob saves the Bears with the trigger on the stack").toBe("hand");
});
