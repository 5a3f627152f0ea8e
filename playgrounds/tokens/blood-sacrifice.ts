import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Gluttonous Guest";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Gluttonous Guest");
  const atog = alice.put("battlefield", "Atog");
  alice.put("battlefield", "Blood", { token: true });
  alice.put("hand", "Hill Giant");

  alice.activate(atog);
  game.resolveAll();
  expect(alice.life, "Blood sacrificed to Atog triggers the Guest").toBe(21);
  expect(alice.cards("hand"), "It doesn't also discard and draw").toEqual(["Hill Giant"]);

  const second = alice.put("battlefield", "Blood", { token: true });

  alice.activate(second);
  expectIllegal(() => alice.activate(atog), "118.3", "Blood spent on its own ability can't feed Atog too");

  game.resolveAll();
  expect(alice.life, "The Guest triggers for that as well").toBe(22);
});
