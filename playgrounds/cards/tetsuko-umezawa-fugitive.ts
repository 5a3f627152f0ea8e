import { expect, scenario } from "judgecall";

export const about = "Tetsuko Umezawa, Fugitive";

export const tooLateAfterBlocks = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Tetsuko Umezawa, Fugitive");
  const spider = alice.put("battlefield", "Giant Spider");
  const grizzly = alice.put("battlefield", "Alpine Grizzly");
  const lions = alice.put("battlefield", "Savannah Lions");
  const wall = bob.put("battlefield", "Wall of Wood");
  const thopter = bob.put("battlefield", "Ornithopter");

  alice.attack(spider, grizzly, lions);
  expect(bob.canBlock([wall, lions]), "The Lions, with 1 toughness, can't be blocked").toBe(false);
  bob.block([wall, spider], [thopter, grizzly]);
  spider.addCounters("-1/-1");
  grizzly.addCounters("-1/-1");
  game.advanceTo("end of combat");
  expect(
    [spider.power, grizzly.toughness, bob.life],
    "The Spider drops to 1 power and the Grizzly to 1 toughness after blocks, but only the Lions hit Bob",
  ).toEqual([1, 1, 18]);
  grizzly.addCounters("-1/-1", 1, { asEffect: true });
  expect(grizzly.zone, "With less than 1 toughness, the Grizzly dies").toBe("graveyard");
});
