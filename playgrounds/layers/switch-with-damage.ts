import { expect, scenario } from "judgecall";

export const about = "Twisted Image";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const turtle = bob.put("battlefield", "Horned Turtle");
  const shock = alice.put("hand", "Shock");
  const twistedImage = alice.put("hand", "Twisted Image");

  alice.cast(shock, { targets: [turtle] });
  game.resolveAll();
  expect(turtle.zone, "A 1/4 survives 2 damage").toBe("battlefield");

  alice.cast(twistedImage, { targets: [turtle] });
  game.resolveAll();
  expect(turtle.zone, "Switched to 4/1, it dies of that damage").toBe("graveyard");
});
