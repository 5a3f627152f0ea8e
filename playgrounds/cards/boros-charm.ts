import { expect, scenario } from "judgecall";

export const about = "Boros Charm";

export const laterPermanents = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(alice.put("hand", "Boros Charm"), { modes: [1] });
  game.resolveAll();
  alice.cast(giant);
  game.resolveAll();
  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolveAll();
  expect(bears.zone, "The Bears, there when the Charm resolved, survive Wrath of God").toBe("battlefield");
  expect(giant.zone, "The Giant, cast after the Charm, is destroyed").toBe("graveyard");
});

export const planeswalker = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jace = alice.put("battlefield", "Jace Beleren");

  alice.cast(alice.put("hand", "Boros Charm"), { modes: [1] });
  game.resolveAll();
  expect(jace.has("indestructible"), "Jace is indestructible").toBe(true);

  bob.cast(bob.put("hand", "Shock"), { targets: [jace] });
  game.resolveAll();
  expect(jace.counters("loyalty"), "Shock still takes him from 3 loyalty to 1").toBe(1);

  bob.cast(bob.put("hand", "Shock"), { targets: [jace] });
  game.resolveAll();
  expect(jace.zone, "With no loyalty left, he goes to the graveyard").toBe("graveyard");
});
