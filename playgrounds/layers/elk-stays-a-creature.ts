import { expect, scenario } from "judgecall";

export const about = "Kenrith's Transformation";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const copter = alice.put("battlefield", "Smuggler's Copter");
  alice.put("battlefield", "Grizzly Bears");
  const aura = alice.put("hand", "Kenrith's Transformation");

  alice.activate(copter);
  game.resolveAll();
  alice.cast(aura, { targets: [copter] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(
    [copter.is("creature"), copter.is("Elk"), copter.colors],
    "Next turn the Copter is still a green Elk creature",
  ).toEqual([true, true, ["G"]]);
  expect(aura.attachedTo, "The Aura is still attached").toBe(copter);
});
