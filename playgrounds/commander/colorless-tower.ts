import { expect, scenario } from "judgecall";

export const about = ["Command Tower", "Arcane Signet"];

export default scenario(({ alice }) => {
  alice.put("command", "Kozilek, Butcher of Truth");
  const tower = alice.put("battlefield", "Command Tower");
  const signet = alice.put("battlefield", "Arcane Signet");

  alice.activate(tower);
  expect([tower.tapped, alice.manaPool], "The Tower taps and adds no mana").toEqual([true, ""]);

  alice.activate(signet);
  expect([signet.tapped, alice.manaPool], "The Signet taps and adds no mana").toEqual([true, ""]);
});
