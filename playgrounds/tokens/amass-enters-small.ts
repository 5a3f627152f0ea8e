import { expect, scenario } from "judgecall";

export const about = "Mentor of the Meek";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Mentor of the Meek");
  const orcs = alice.put("hand", "Surrounded by Orcs");
  const advance = alice.put("hand", "Relentless Advance");
  const again = alice.put("hand", "Relentless Advance");
  const murder = alice.put("hand", "Murder");

  alice.cast(orcs, { targets: [bob] });
  game.resolve();
  const army = alice.card("Orc Army");
  expect(
    [army.token, army.colors, army.is("Orc"), army.power, army.counters("+1/+1")],
    "With no Army, amass Orcs 3 makes a black 0/0 Orc Army with three counters",
  ).toEqual([true, ["B"], true, 3, 3]);
  expect(
    game.stack.map((item) => item.source.name),
    "The Mentor triggers for the Orc Army, though it is now 3/3",
  ).toEqual(["Mentor of the Meek"]);

  game.resolve();
  alice.choose(false);
  alice.cast(advance);
  game.resolveAll();
  expect(
    [army.is("Orc"), army.is("Zombie"), army.counters("+1/+1")],
    "Amass Zombies grows the Orc and makes it a Zombie too",
  ).toEqual([true, true, 6]);

  alice.cast(murder, { targets: [army] });
  game.resolveAll();
  alice.cast(again);
  game.resolve();
  expect(
    [alice.card("Zombie Army", "battlefield").power, game.stack.map((item) => item.source.name)],
    "A fresh 3/3 Zombie Army entered as a 0/0 and triggers the Mentor as well",
  ).toEqual([3, ["Mentor of the Meek"]]);
});
