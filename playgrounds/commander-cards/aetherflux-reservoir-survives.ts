import { expect, scenario } from "judgecall";

export const about = "Aetherflux Reservoir";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const reservoir = alice.put("battlefield", "Aetherflux Reservoir");
    alice.life = 51;

    alice.activate(reservoir, { targets: [bob] });
    game.resolveAll();
    expect(game.winner, "Alice survives at 1 life and deals 50 damage to Bob").toBe(alice);
  },
  { format: "commander" },
);
