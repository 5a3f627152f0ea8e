import { expect, scenario } from "judgecall";

export const about = "Darksteel Mutation";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ram = bob.put("battlefield", "Nyx-Fleece Ram");
  const maro = bob.put("battlefield", "Maro");
  bob.put("hand", "Forest");
  bob.put("hand", "Forest");
  const squareUp = bob.put("hand", "Square Up");
  const darksteelMutation = alice.put("hand", "Darksteel Mutation");
  const secondSquareUp = bob.put("hand", "Square Up");
  const secondDarksteelMutation = alice.put("hand", "Darksteel Mutation");

  bob.cast(squareUp, { targets: [ram] });
  game.resolveAll();
  alice.cast(darksteelMutation, { targets: [ram] });
  game.resolveAll();
  expect(
    [ram.is("artifact"), ram.is("creature"), ram.is("enchantment")],
    "The Ram is an artifact creature, and no longer an enchantment",
  ).toEqual([true, true, false]);
  expect([ram.is("Insect"), ram.is("Sheep")], "It is an Insect and not a Sheep").toEqual([true, false]);
  expect([ram.power, ram.toughness], "Its printed size and the earlier Square Up are overwritten").toEqual([0, 1]);

  bob.cast(secondSquareUp, { targets: [ram] });
  game.resolveAll();
  expect([ram.power, ram.toughness], "A later Square Up works normally").toEqual([4, 4]);

  alice.cast(secondDarksteelMutation, { targets: [maro] });
  game.resolveAll();
  expect([maro.power, maro.toughness], "Maro no longer gets its size from Bob's hand").toEqual([0, 1]);
});
