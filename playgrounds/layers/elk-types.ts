import { expect, scenario } from "judgecall";

export const about = "Kenrith's Transformation";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sharuum = bob.put("battlefield", "Sharuum the Hegemon", { counters: { "+1/+1": 1 } });
  const squareUp = bob.put("hand", "Square Up");
  const giantGrowth = bob.put("hand", "Giant Growth");
  const kenrithsTransformation = alice.put("hand", "Kenrith's Transformation");
  const secondSquareUp = bob.put("hand", "Square Up");
  const disfigure = alice.put("hand", "Disfigure");

  bob.cast(squareUp, { targets: [sharuum] });
  game.resolveAll();
  bob.cast(giantGrowth, { targets: [sharuum] });
  game.resolveAll();
  alice.cast(kenrithsTransformation, { targets: [sharuum] });
  game.resolveAll();
  expect([sharuum.colors, sharuum.is("Elk"), sharuum.is("Sphinx")], "Sharuum is just a green Elk").toEqual([
    ["G"],
    true,
    false,
  ]);
  expect([sharuum.is("legendary"), sharuum.is("artifact")], "It is still legendary, but no longer an artifact").toEqual(
    [true, false],
  );
  expect(
    [sharuum.power, sharuum.toughness],
    "Its base is 3/3 in spite of Square Up, plus the earlier counter and Giant Growth",
  ).toEqual([7, 7]);

  bob.cast(secondSquareUp, { targets: [sharuum] });
  game.resolveAll();
  expect([sharuum.power, sharuum.toughness], "A later Square Up replaces the 3/3").toEqual([8, 8]);

  alice.cast(disfigure, { targets: [sharuum] });
  game.resolveAll();
  expect([sharuum.power, sharuum.toughness], "A later -2/-2 applies too").toEqual([6, 6]);
});
