import { expect, scenario } from "judgecall";

export const about = "Orcish Bowmasters";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Orcish Bowmasters");
  alice.setLibrary(["Island", "Island", "Island", "Island"]);
  const brainstorm = alice.put("hand", "Brainstorm");

  alice.cast(brainstorm);
  game.resolveAll();
  bob.choose(alice);
  bob.choose(alice);
  bob.choose(alice);
  expect(alice.life, "Three triggers deal 3 damage to Alice").toBe(17);
  expect(bob.card("Orc Army").power, "Bob has one Army with three counters").toBe(3);
});
