import { expect, scenario } from "judgecall";

export const about = "Ulamog, the Ceaseless Hunger";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ulamog = alice.put("hand", "Ulamog, the Ceaseless Hunger");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Island");
  const counter = bob.put("hand", "Counterspell");

  alice.cast(ulamog);
  expect(game.stack[0]?.kind, "The trigger is above Ulamog and will resolve first").toBe("triggered");

  bob.cast(counter, { targets: [ulamog] });
  game.resolveAll();
  expect(ulamog.zone, "Ulamog is countered").toBe("graveyard");
  expect(bob.cards("exile").length, "Both of Bob's permanents are still exiled").toBe(2);
});
