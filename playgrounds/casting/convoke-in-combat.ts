import { expect, scenario } from "judgecall";

export const about = "Stoke the Flames";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel");
  const spider = bob.put("battlefield", "Giant Spider");
  const hers = alice.put("hand", "Stoke the Flames");
  const his = bob.put("hand", "Stoke the Flames");

  alice.attack(angel);
  bob.block([spider, angel]);
  alice.cast(hers, { targets: [bob], helpers: [angel] });
  bob.cast(his, { targets: [alice], helpers: [spider] });
  game.resolveAll();
  expect([angel.tapped, angel.attacking], "The Angel convokes and is still attacking").toEqual([true, true]);
  expect([spider.tapped, spider.blocking], "The Spider convokes and is still blocking").toEqual([true, true]);
});
