import { expect, scenario } from "judgecall";

export const about = "Darksteel Mutation";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true, counters: { "+1/+1": 1 } });
  bob.put("battlefield", "Glorious Anthem");
  const marshal = bob.put("battlefield", "Angelic Field Marshal");
  const giantGrowth = bob.put("hand", "Giant Growth");
  const darksteelMutation = alice.put("hand", "Darksteel Mutation");

  bob.cast(giantGrowth, { targets: [isamaru] });
  game.resolve();
  alice.cast(darksteelMutation, { targets: [isamaru] });
  game.resolveAll();
  expect(isamaru.colors, "Isamaru is still white").toEqual(["W"]);
  expect(isamaru.is("legendary"), "He is still legendary").toBe(true);
  expect(marshal.has("vigilance"), "The Field Marshal still sees Bob's commander").toBe(true);
  expect([isamaru.power, isamaru.toughness], "He is 0/1, plus the counter, the Anthem and Giant Growth").toEqual([
    5, 6,
  ]);
});
