import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Sudden Shock";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Chalice of the Void", { counters: { charge: 2 } });
  const cancel = bob.put("hand", "Cancel");
  const giant = alice.put("hand", "Hill Giant");
  const sudden = alice.put("hand", "Sudden Shock");

  alice.cast(giant);
  alice.cast(sudden, { targets: [bob] });
  expectIllegal(
    () => bob.cast(cancel, { targets: [giant] }),
    "702.61a",
    "While Sudden Shock is on the stack, Bob can't cast Cancel",
  );

  game.resolve();
  expect([sudden.zone, bob.life], "The Chalice triggers and counters it").toEqual(["graveyard", 20]);
  expect(giant.zone, "The spell underneath is unaffected").toBe("stack");

  bob.cast(cancel, { targets: [giant] });
  game.resolveAll();
  expect(giant.zone, "With it gone, Bob can respond to the Giant after all").toBe("graveyard");

  const pyromancer = bob.put("battlefield", "Prodigal Pyromancer");
  bob.activate(pyromancer, { targets: [alice] });
  alice.cast(alice.put("hand", "Krosan Grip"), { targets: [bob.card("Chalice of the Void")] });
  game.resolveAll();
  expect(alice.life, "An ability underneath resolves as usual too").toBe(19);
});
