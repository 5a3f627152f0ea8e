import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Person of Interest";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const person = alice.put("hand", "Person of Interest");
  const frog = alice.put("hand", "Turn to Frog");
  const fog = alice.put("hand", "Fog");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(person);
  game.resolveAll();
  expect(person.has("menace"), "The suspected creature has menace").toBe(true);

  game.advanceTo("beginning of combat", bob);
  bob.attack(bears);
  expectIllegal(() => alice.block([person, bears]), "509.1b", "It can't block");

  alice.cast(frog, { targets: [person] });
  game.resolveAll();
  alice.block([person, bears]);
  expect([person.blocking, person.has("menace")], "Without abilities it blocks, and has no menace").toEqual([
    true,
    false,
  ]);

  alice.cast(fog);
  game.advanceTo("precombat main", alice);
  expect(person.has("menace"), "Next turn it turns out to be suspected still").toBe(true);
});
