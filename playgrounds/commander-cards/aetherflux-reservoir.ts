import { expect, scenario } from "judgecall";

export const about = "Aetherflux Reservoir";

export default scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const reservoir = alice.put("battlefield", "Aetherflux Reservoir");
    alice.life = 50;

    alice.activate(reservoir, { targets: [bob] });
    expect(alice.lost, "Alice loses as soon as she has paid").toBe(true);
    expect(bob.life, "Bob is never dealt the damage").toBe(40);
  },
  { format: "commander" },
);
