import { expect, scenario } from "judgecall";

export const about = "Cackling Counterpart";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Craw Wurm");
  const clone = alice.put("battlefield", "Clone");
  alice.choose(true);
  const callOfTheHerd = alice.put("hand", "Call of the Herd");
  const giantGrowth = alice.put("hand", "Giant Growth");
  const cacklingCounterpart = alice.put("hand", "Cackling Counterpart");
  const secondCacklingCounterpart = alice.put("hand", "Cackling Counterpart");

  alice.cast(callOfTheHerd);
  game.resolveAll();
  const elephant = alice.card("Elephant Token");
  alice.cast(giantGrowth, { targets: [elephant] });
  game.resolveAll();
  alice.cast(cacklingCounterpart, { targets: [elephant] });
  game.resolveAll();
  const copy = alice.card("Elephant Token", "battlefield", 1);
  expect(
    [copy.power, copy.toughness, copy.colors, copy.is("Elephant")],
    "The copy of the pumped token is a 3/3 green Elephant, as first created",
  ).toEqual([3, 3, ["G"], true]);

  alice.cast(secondCacklingCounterpart, { targets: [clone] });
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Craw Wurm").length,
    "The copy of the Clone is another Craw Wurm",
  ).toBe(2);
});
