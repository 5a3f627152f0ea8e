import { expect, scenario } from "judgecall";

export const about = "Booby Trap";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Booby Trap");
  alice.choose("Shock");
  const island = bob.put("library", "Island");
  const shock = bob.put("library", "Shock");
  bob.put("library", "Opt");
  const brainstorm = bob.put("hand", "Brainstorm");

  bob.cast(brainstorm);
  game.resolve();
  expect(bob.revealed, "All three have been revealed before he puts any back").toEqual(["Opt", "Shock", "Island"]);
  expect(
    game.stack.map((item) => item.kind),
    "While Brainstorm resolves, the trigger isn't on the stack yet",
  ).toEqual(["spell"]);
  bob.choose([shock, island]);
  bob.choose([shock, island]);
  game.resolveAll();
  expect([shock.zone, bob.life], "Shock is back in the library, and Bob takes 10 anyway").toEqual(["library", 10]);
});
