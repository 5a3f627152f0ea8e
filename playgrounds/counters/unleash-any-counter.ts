import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Gore-House Chainwalker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Battlegrowth");
  const second = alice.put("hand", "Battlegrowth");
  const one = bob.put("battlefield", "Gore-House Chainwalker");

  bob.choose(false);
  const two = bob.put("battlefield", "Gore-House Chainwalker");

  bob.choose(false);
  alice.cast(first, { targets: [one] });
  game.resolveAll();
  alice.attack(bears);
  expectIllegal(() => bob.block([one, bears]), "509.1b", "With a counter from Alice's spell, it can't block");

  bob.block([two, bears]);
  alice.cast(second, { targets: [two] });
  game.resolveAll();
  expect([two.counters("+1/+1"), two.blocking], "One that is already blocking goes on blocking").toEqual([1, true]);
});
