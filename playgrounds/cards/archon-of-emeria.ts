import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Archon of Emeria";

export const countsItself = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const archon = alice.put("hand", "Archon of Emeria");
  const hers = alice.put("hand", "Shock");
  const first = bob.put("hand", "Shock");
  const second = bob.put("hand", "Shock");

  alice.cast(archon);
  bob.cast(first, { targets: [alice] });
  game.resolveAll();
  expectIllegal(() => alice.cast(hers, { targets: [bob] }), "601.3", "The Archon was Alice's spell for the turn");
  expectIllegal(() => bob.cast(second, { targets: [alice] }), "601.3", "Bob's Shock in response was his");
});

export const tappedAnyway = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Archon of Emeria");
  alice.put("battlefield", "Swamp");

  const summit = alice.put("battlefield", "Dragonskull Summit", { asEffect: true });
  game.chooseFreely();
  expect(summit.tapped, "The Summit enters tapped although Alice has a Swamp").toBe(true);
  const crypt = alice.put("battlefield", "Blood Crypt", { asEffect: true });
  game.chooseFreely(true);
  expect([alice.life, crypt.tapped], "Blood Crypt enters tapped although she pays 2 life").toEqual([18, true]);
});

export const counteredCounts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Archon of Emeria");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(bears);
  bob.cast(counterspell, { targets: [bears] });
  game.resolveAll();
  expectIllegal(() => alice.cast(giant), "601.3", "The Bears were countered, and Alice still can't cast the Giant");
});
