import { expect, scenario } from "judgecall";

export const about = "Mardu Scout";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const killed = alice.put("hand", "Mardu Scout");
  const idle = alice.put("hand", "Mardu Scout");
  const clone = alice.put("hand", "Clone");
  const shock = bob.put("hand", "Shock");

  alice.cast(killed, { using: "dash" });
  game.resolveAll();
  bob.cast(shock, { targets: [killed] });
  game.resolveAll();
  alice.cast(idle, { using: "dash" });
  game.resolveAll();
  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  expect([idle.has("haste"), clone.name, clone.has("haste")], "A Clone of a dashed Scout has no haste").toEqual([
    true,
    "Mardu Scout",
    false,
  ]);

  game.advanceTo("end");
  expect(bob.life, "The dashed Scout doesn't have to attack").toBe(20);

  game.resolveAll();
  expect([killed.zone, idle.zone], "The dead Scout stays dead, and the living one returns").toEqual([
    "graveyard",
    "hand",
  ]);
  expect(clone.zone, "The Clone stays").toBe("battlefield");

  game.advanceTo("precombat main", alice);
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.cast(idle, { using: "dash" });
  game.resolveAll();
  alice.cast(alice.put("hand", "Cytoshape"), { targets: [bears] });
  game.resolveAll();
  alice.choose(idle);
  game.advanceTo("end");
  game.resolveAll();
  expect([bears.name, bears.has("haste"), bears.zone], "Bears that become a copy get no haste, and stay").toEqual([
    "Mardu Scout",
    false,
    "battlefield",
  ]);
});
