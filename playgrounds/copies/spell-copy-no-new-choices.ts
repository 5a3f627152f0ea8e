import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Twincast";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const ring = bob.put("battlefield", "Sol Ring");
  const plain = alice.put("hand", "Burst Lightning");
  const twincast = alice.put("hand", "Twincast");
  const abrade = alice.put("hand", "Abrade");
  const secondTwincast = alice.put("hand", "Twincast");

  alice.cast(plain, { targets: [bob], kicked: false });
  alice.cast(twincast, { targets: [plain] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "Alice gets no chance to kick the copy of an unkicked spell").toBe(16);

  alice.cast(abrade, { targets: [bears], modes: [0] });
  alice.cast(secondTwincast, { targets: [abrade] });
  game.resolveAll();
  expectIllegal(() => alice.choose(ring), "115.7", "The copy of Abrade can't switch to destroying an artifact");
  alice.choose(giant);
  expect(giant.zone, "It has the same mode, and deals 3 damage to a creature").toBe("graveyard");
});
