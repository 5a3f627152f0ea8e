import { expect, scenario } from "judgecall";

export const about = "Turn to Frog";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const squareUp = bob.put("hand", "Square Up");
  const turnToFrog = alice.put("hand", "Turn to Frog");
  const secondSquareUp = bob.put("hand", "Square Up");

  bob.cast(squareUp, { targets: [bears] });
  game.resolveAll();
  alice.cast(turnToFrog, { targets: [bears] });
  game.resolveAll();
  expect([bears.power, bears.toughness], "Turn to Frog overwrites an earlier Square Up").toEqual([1, 1]);

  bob.cast(secondSquareUp, { targets: [bears] });
  game.resolveAll();
  expect([bears.power, bears.toughness], "A later Square Up overwrites Turn to Frog").toEqual([4, 4]);
});
