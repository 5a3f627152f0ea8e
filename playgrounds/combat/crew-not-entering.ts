import { expect, scenario } from "judgecall";

export const about = "Sleek Schooner";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Warden");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const schooner = alice.put("battlefield", "Sleek Schooner");
  alice.put("battlefield", "Coat of Arms");
  alice.put("battlefield", "Universal Automaton");

  alice.activate(schooner);
  alice.choose([bears]);
  game.resolveAll();
  expect(
    [schooner.is("creature"), alice.life],
    "The Schooner becomes a creature, and the Warden doesn't trigger",
  ).toEqual([true, 20]);
  expect(
    [schooner.is("Vehicle"), schooner.power],
    "It is a Vehicle, yet shares no creature type even with a changeling for Coat of Arms",
  ).toEqual([true, 4]);
});
