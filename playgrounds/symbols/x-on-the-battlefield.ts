import { expect, scenario } from "judgecall";

export const about = "Gadwick, the Wizened";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gadwick = alice.put("hand", "Gadwick, the Wizened");
  const decay = bob.put("hand", "Abrupt Decay");

  alice.cast(gadwick, { x: 4 });
  expect(gadwick.manaValue, "As a spell with X = 4, Gadwick has mana value 7").toBe(7);
  game.resolve();
  expect(gadwick.manaValue, "As a permanent, he has mana value 3").toBe(3);

  bob.cast(decay, { targets: [gadwick] });
  game.resolve();
  expect(gadwick.zone, "Abrupt Decay can destroy him with his trigger waiting").toBe("graveyard");
  game.resolve();
  expect(alice.cards("hand").length, "The trigger still draws four").toBe(4);
});
