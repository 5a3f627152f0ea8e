import { expect, scenario } from "judgecall";

export const about = "Grave Pact";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grave Pact");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Llanowar Elves");
  const pyroclasm = alice.put("hand", "Pyroclasm");
  const first = bob.put("battlefield", "Craw Wurm");
  const second = bob.put("battlefield", "Darksteel Myr");

  alice.cast(pyroclasm);
  game.resolve();
  expect(game.stack.length, "Two of Alice's creatures die together, and the Pact triggers twice").toBe(2);

  game.resolveAll();
  bob.choose(first);
  expect(second.zone, "Bob has to sacrifice even his indestructible Myr").toBe("graveyard");
});
