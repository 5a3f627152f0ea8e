import { expect, scenario } from "judgecall";

export const about = "Twisted Image";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const squire = alice.put("battlefield", "Squire");
  const twistedImage = alice.put("hand", "Twisted Image");
  const splitter = alice.put("hand", "Bonesplitter");
  const secondTwistedImage = alice.put("hand", "Twisted Image");

  alice.cast(twistedImage, { targets: [squire] });
  game.resolveAll();
  expect([squire.power, squire.toughness], "The 1/2 Squire is switched to 2/1").toEqual([2, 1]);

  alice.cast(splitter);
  game.resolveAll();
  alice.activate(splitter, { targets: [squire] });
  game.resolveAll();
  expect([squire.power, squire.toughness], "A later +2/+0 makes it 2/3, not 4/1").toEqual([2, 3]);

  alice.cast(secondTwistedImage, { targets: [squire] });
  game.resolveAll();
  expect([squire.power, squire.toughness], "A second switch cancels the first").toEqual([3, 2]);
});
