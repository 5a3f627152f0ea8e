import { expect, scenario } from "judgecall";

export const about = "Flux Channeler";

export const beforeTheSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Flux Channeler");
  bob.poison = 1;
  const fog = alice.put("hand", "Fog");
  const shock = alice.put("hand", "Shock");

  alice.cast(fog);
  game.resolve();
  alice.choose([bob]);
  expect([bob.poison, fog.zone], "Alice proliferates with Fog still on the stack").toEqual([2, "stack"]);
  alice.cast(shock, { targets: [bob] });
  bob.cast(bob.put("hand", "Counterspell"), { targets: [shock] });
  game.resolveAll();
  alice.choose([bob]);
  expect([bob.poison, bob.life], "Bob counters Shock in response to the trigger, and she still proliferates").toEqual([
    3, 20,
  ]);
});
