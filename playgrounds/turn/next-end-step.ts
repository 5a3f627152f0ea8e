import { expect, scenario } from "judgecall";

export const about = "Sneak Attack";

export default scenario(({ game, bob }) => {
  game.supplyMana();
  const attack = bob.put("battlefield", "Sneak Attack");
  const giant = bob.put("hand", "Hill Giant");

  game.advanceTo("end");
  bob.activate(attack);
  game.resolveAll();
  bob.choose(giant);
  game.advanceTo("precombat main", bob);
  expect(giant.zone, "Put in during Alice's end step, the Giant is still there on Bob's turn").toBe("battlefield");

  game.advanceTo("end");
  game.resolveAll();
  expect(giant.zone, "It is sacrificed in Bob's end step").toBe("graveyard");
});
