import { expect, scenario } from "judgecall";

export const about = "Duskwatch Recruiter // Krallenhorde Howler";

export const wholeTurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Shock");
  const second = alice.put("hand", "Shock");

  alice.cast(first, { targets: [bob] });
  alice.cast(second, { targets: [bob] });
  game.resolveAll();
  const recruiter = alice.put("battlefield", "Duskwatch Recruiter");
  const howler = alice.put("battlefield", "Krallenhorde Howler");
  game.advanceTo("upkeep", bob);
  game.resolveAll();
  expect(recruiter.transformed, "Two spells were cast before the Recruiter came, so it doesn't transform").toBe(false);
  expect(howler.transformed, "They also turn back a Howler that came after them").toBe(false);
});

export const onePlayerTwoSpells = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const howler = alice.put("battlefield", "Krallenhorde Howler");

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  game.advanceTo("upkeep", bob);
  expect(game.stack, "Alice and Bob cast one spell each, and nothing triggers").toHaveLength(0);

  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(howler.name, "Bob casts two, and it turns back").toBe("Duskwatch Recruiter");
});
