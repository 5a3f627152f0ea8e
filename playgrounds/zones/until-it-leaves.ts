import { expect, scenario } from "judgecall";

export const about = ["Banishing Light", "Banisher Priest"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const light = alice.put("hand", "Banishing Light");
  const disenchant = bob.put("hand", "Disenchant");
  const priest = alice.put("hand", "Banisher Priest");
  const shock = bob.put("hand", "Shock");

  alice.cast(light);
  game.resolve();
  expect(game.stack.length, "Banishing Light's trigger is on the stack").toBe(1);

  bob.cast(disenchant, { targets: [light] });
  game.resolveAll();
  expect([bears.zone, bears.counters("+1/+1")], "The Bears never leave, and keep their counter").toEqual([
    "battlefield",
    1,
  ]);

  alice.cast(priest);
  game.resolve();
  expect(game.stack.length, "Banisher Priest triggers in the same way").toBe(1);

  bob.cast(shock, { targets: [priest] });
  game.resolveAll();
  expect([bears.zone, bears.counters("+1/+1")], "Killing the Priest in response also keeps the Bears in place").toEqual(
    ["battlefield", 1],
  );
});
