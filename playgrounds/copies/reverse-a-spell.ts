import { expect, scenario } from "judgecall";

export const about = "Narset's Reversal";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Young Pyromancer");
  const burst = alice.put("hand", "Burst Lightning");
  const narsetsReversal = bob.put("hand", "Narset's Reversal");
  const secondNarsetsReversal = bob.put("hand", "Narset's Reversal");

  alice.cast(burst, { targets: [bob], kicked: true });
  bob.cast(narsetsReversal, { targets: [burst] });
  game.resolveAll();
  bob.choose(alice);
  expect(burst.zone, "The original goes back to Alice's hand").toBe("hand");
  expect([alice.life, bob.life], "Bob's copy is kicked, though he paid no kicker, and hits Alice for 4").toEqual([
    16, 20,
  ]);
  expect(
    bob.cards("battlefield").filter((name) => name === "Elemental Token").length,
    "The Pyromancer triggers for the Reversal, but not for the copy",
  ).toBe(1);

  alice.cast(burst, { targets: [bob], kicked: false });
  bob.cast(secondNarsetsReversal, { targets: [burst] });
  game.resolveAll();
  bob.choose(alice);
  expect(alice.life, "Bob can't kick a copy of the unkicked spell, so it deals 2").toBe(14);
});
