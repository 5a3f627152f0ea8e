import { expect, scenario } from "judgecall";

export const about = "Dispel";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const veil = alice.put("hand", "Veil of Summer");
  const counter = bob.put("hand", "Counterspell");
  const dispel = bob.put("hand", "Dispel");

  alice.cast(bears);
  bob.cast(counter, { targets: [bears] });
  alice.cast(veil);
  bob.cast(dispel, { targets: [veil] });
  game.resolveAll();
  expect(bears.zone, "The Veil is countered, and then so are the Bears").toBe("graveyard");
});
