import { expectIllegal, scenario } from "judgecall";

export const about = "Kor Firewalker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const firewalker = alice.put("battlefield", "Kor Firewalker");
  const giant = bob.put("battlefield", "Hill Giant");
  const shock = bob.put("hand", "Shock");

  expectIllegal(() => bob.cast(shock, { targets: [firewalker] }), "702.16b", "Shock can't target it");

  alice.attack(firewalker);
  expectIllegal(() => bob.block([giant, firewalker]), "702.16f", "The red Giant can't block it");
});
