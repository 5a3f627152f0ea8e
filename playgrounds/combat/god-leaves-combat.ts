import { expect, scenario } from "judgecall";

export const about = "Nylea, God of the Hunt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nylea = alice.put("battlefield", "Nylea, God of the Hunt");
  alice.put("battlefield", "Leatherback Baloth");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const viper = alice.put("hand", "Ambush Viper");
  const shock = bob.put("hand", "Shock");

  alice.attack(nylea);
  bob.cast(shock, { targets: [elves] });
  game.resolveAll();
  expect([nylea.is("creature"), nylea.attacking], "At devotion four Nylea is out of combat").toEqual([false, false]);

  alice.cast(viper);
  game.resolveAll();
  expect([nylea.is("creature"), nylea.attacking], "Back at five she is a creature again, but not an attacker").toEqual([
    true,
    false,
  ]);

  const giant = bob.put("battlefield", "Hill Giant");
  game.advanceTo("precombat main", alice);
  game.advanceTo("precombat main", bob);
  bob.attack(giant);
  alice.block([nylea, giant]);
  bob.cast(bob.put("hand", "Shock"), { targets: [viper] });
  game.resolveAll();
  expect([nylea.is("creature"), nylea.blocking], "As a blocker she leaves combat in the same way").toEqual([
    false,
    false,
  ]);
});
