import { expect, scenario } from "judgecall";

export const about = "Sudden Spoiling";

export const onlyThoseThere = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Sudden Spoiling"), { targets: [bob] });
  game.resolveAll();
  const drake = bob.put("battlefield", "Wind Drake", { asEffect: true });
  expect([angel.power, angel.has("flying")], "The Angel has 0 power and no flying").toEqual([0, false]);
  expect([drake.power, drake.has("flying")], "The Drake, which comes later, keeps both").toEqual([2, true]);
});

export const layers = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  bob.cast(bob.put("hand", "Serpentine Ambush"), { targets: [bears] });
  bob.cast(bob.put("hand", "Giant Growth"), { targets: [bears] });
  bob.cast(bob.put("hand", "Twisted Image"), { targets: [bears] });
  game.resolveAll();
  alice.cast(alice.put("hand", "Disfigure"), { targets: [bears] });
  game.resolveAll();

  alice.cast(alice.put("hand", "Sudden Spoiling"), { targets: [bob] });
  game.resolveAll();
  expect(
    [bears.power, bears.toughness],
    "0/2 replaces 5/5; the counter, +3/+3 and -2/-2 make 2/4, which is then switched",
  ).toEqual([4, 2]);
});
