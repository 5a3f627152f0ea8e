import { expect, scenario } from "judgecall";

export const about = ["Wild Growth", "City of Brass"];

export default scenario(({ game, alice, bob }) => {
  const icy = alice.put("battlefield", "Icy Manipulator");
  const city = bob.put("battlefield", "City of Brass");
  bob.put("battlefield", "Wild Growth", { attachedTo: city });

  alice.addMana("{C}");
  alice.activate(icy, { targets: [city] });
  game.resolveAll();
  expect(bob.life, "The City triggers when the Manipulator taps it").toBe(19);
  expect(bob.manaPool, "Wild Growth doesn't").toBe("");

  game.advanceTo("upkeep", bob);
  bob.activate(city);
  bob.choose("W");
  game.resolveAll();
  expect(bob.life, "The City also triggers when Bob taps it for mana").toBe(18);
  expect(bob.manaPool, "This time Wild Growth adds {G}").toBe("{W}{G}");
});
