import { expect, scenario } from "judgecall";

export const about = "Fatal Push";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const endless = alice.put("hand", "Endless One");
  const push = bob.put("hand", "Fatal Push");

  alice.cast(endless, { x: 5 });
  game.resolveAll();
  expect([endless.power, endless.manaValue], "On the battlefield the 5/5 has mana value 0").toEqual([5, 0]);

  bob.cast(push, { targets: [endless] });
  game.resolveAll();
  expect(endless.zone, "Fatal Push destroys it").toBe("graveyard");

  const buried = alice.put("library", "Blaze");

  expect(buried.manaValue, "In a library, Blaze counts only its red mana").toBe(1);
});
