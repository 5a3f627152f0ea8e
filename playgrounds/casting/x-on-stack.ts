import { expect, scenario } from "judgecall";

export const about = "Disdainful Stroke";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const endless = alice.put("hand", "Endless One");
  const stroke = bob.put("hand", "Disdainful Stroke");

  alice.cast(endless, { x: 5 });
  bob.cast(stroke, { targets: [endless] });
  game.resolveAll();
  expect(endless.zone, "As a spell with mana value 5, it can be countered").toBe("graveyard");
});
