import { expect, scenario } from "judgecall";

export const about = "Venser, Shaper Savant";

export const flashback = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const firebolt = alice.put("graveyard", "Firebolt");
  const venser = bob.put("hand", "Venser, Shaper Savant");

  alice.cast(firebolt, { using: "flashback", targets: [bob] });
  bob.cast(venser);
  game.resolve();
  bob.choose(firebolt);
  game.resolveAll();
  expect([firebolt.zone, bob.life], "Firebolt goes to exile, not to Alice's hand").toEqual(["exile", 20]);
});

export const copyOfASpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const divination = alice.put("hand", "Divination");
  const twincast = alice.put("hand", "Twincast");
  const venser = bob.put("hand", "Venser, Shaper Savant");

  alice.cast(divination);
  alice.cast(twincast, { targets: [divination] });
  game.resolve();
  const copy = alice.card("Divination", "stack", 1);
  bob.cast(venser);
  game.resolve();
  bob.choose(copy);
  game.resolve();
  expect(
    [copy.zone, copy.exists, alice.cards("hand")],
    "The copy goes to Alice's hand and vanishes, leaving nothing to recast",
  ).toEqual(["hand", false, []]);
});

export const notCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tyrant = alice.put("hand", "Carnage Tyrant");
  const venser = bob.put("hand", "Venser, Shaper Savant");

  alice.cast(tyrant);
  bob.cast(venser);
  game.resolve();
  bob.choose(tyrant);
  game.resolveAll();
  expect(tyrant.zone, "The Tyrant never resolves, and is back in Alice's hand").toBe("hand");
});
