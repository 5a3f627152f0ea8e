import { expect, scenario } from "judgecall";

export const about = "Relentless Advance";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const advance = alice.put("hand", "Relentless Advance");
  const crebain = alice.put("hand", "Dunland Crebain");

  alice.cast(advance);
  game.resolveAll();
  const army = alice.card("Zombie Army");
  expect(
    [army.token, army.colors, army.is("Zombie"), army.power, army.counters("+1/+1")],
    "With no Army, amass Zombies 3 makes a black 0/0 Zombie Army with three counters",
  ).toEqual([true, ["B"], true, 3, 3]);

  alice.cast(crebain);
  game.resolveAll();
  expect(
    [alice.cards("battlefield").length, army.counters("+1/+1")],
    "Amass Orcs 2 makes no token and grows that Army",
  ).toEqual([2, 5]);
  expect([army.is("Orc"), army.is("Zombie")], "It is now an Orc as well as a Zombie").toEqual([true, true]);
});
