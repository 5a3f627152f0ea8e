import { expect, scenario } from "judgecall";

export const about = "Honor of the Pure";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Honor of the Pure");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  const niveousWisps = alice.put("hand", "Niveous Wisps");
  const ceruleanWisps = alice.put("hand", "Cerulean Wisps");

  alice.cast(niveousWisps, { targets: [bears] });
  game.resolveAll();
  expect([bears.power, bears.toughness], "Made white in layer 5, the Bears get the bonus in layer 7").toEqual([3, 3]);

  alice.cast(ceruleanWisps, { targets: [lions] });
  game.resolveAll();
  expect([lions.power, lions.toughness], "Made blue, the Lions lose it").toEqual([2, 1]);
});
