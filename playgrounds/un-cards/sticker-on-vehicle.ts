import { expect, scenario } from "judgecall";

export const about = "Stiltstrider";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.useStickers("Spooky Clown Mox");
  const copter = alice.put("battlefield", "Smuggler's Copter");
  const strider = alice.put("hand", "Stiltstrider");
  const shatter = bob.put("hand", "Shatter");

  alice.cast(strider);
  game.resolveAll();
  alice.choose(true);
  alice.choose(copter);
  alice.choose("1/5");
  bob.cast(shatter, { targets: [copter] });
  game.resolve();
  expect([copter.power, copter.toughness], "In the graveyard, the Vehicle card is 1/5").toEqual([1, 5]);
});
