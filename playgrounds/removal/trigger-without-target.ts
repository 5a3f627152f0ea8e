import { expect, scenario } from "judgecall";

export const about = "Man-o'-War";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const chupacabra = alice.put("hand", "Ravenous Chupacabra");
  const manowar = alice.put("hand", "Man-o'-War");

  alice.cast(chupacabra);
  game.resolveAll();
  expect(chupacabra.zone, "The Chupacabra enters with nothing to destroy").toBe("battlefield");

  chupacabra.remove();
  alice.cast(manowar);
  game.resolveAll();
  expect(manowar.zone, "Alone, Man-o'-War has to return itself").toBe("hand");
});
