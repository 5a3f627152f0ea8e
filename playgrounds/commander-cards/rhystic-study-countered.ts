import { expect, scenario } from "judgecall";

export const about = "Rhystic Study";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhystic Study");
  const counter = alice.put("hand", "Counterspell");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  expect(game.stack[0]?.source.name, "The Study's trigger is above Shock, so it will resolve first").toBe(
    "Rhystic Study",
  );

  alice.cast(counter, { targets: [shock] });
  game.resolve();
  expect(shock.zone, "Shock is countered before Bob has been asked to pay").toBe("graveyard");

  game.resolve();
  bob.choose(false);
  alice.choose(true);
  expect(alice.cards("hand").length, "Bob declines as the trigger resolves, and Alice draws").toBe(1);
});
