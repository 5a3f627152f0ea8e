import { expect, scenario } from "judgecall";

export const about = "Monastery Swiftspear";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const swiftspear = alice.put("battlefield", "Monastery Swiftspear");
  const mountain = alice.put("hand", "Mountain");
  const shock = alice.put("hand", "Shock");

  alice.play(mountain);
  expect([game.stack.length, swiftspear.power], "The land is in play at once, and prowess sees no spell").toEqual([
    0, 1,
  ]);

  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(swiftspear.power, "Shock is a spell").toBe(2);
});
