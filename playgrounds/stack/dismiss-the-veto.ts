import { expect, scenario } from "judgecall";

export const about = "Dovin's Veto";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const veto = bob.put("hand", "Dovin's Veto");
  const dismiss = alice.put("hand", "Dismiss");

  alice.cast(bolt, { targets: [bob] });
  bob.cast(veto, { targets: [bolt] });
  alice.cast(dismiss, { targets: [veto] });
  game.resolveAll();
  expect(bob.life, "The Veto isn't countered, and stops the Bolt").toBe(20);
  expect(alice.cards("hand"), "Alice draws from Dismiss anyway").toEqual(["Wastes"]);

  const shock = alice.put("hand", "Shock");
  const secondVeto = bob.put("hand", "Dovin's Veto");
  alice.cast(shock, { targets: [bob] });
  bob.cast(secondVeto, { targets: [shock] });
  alice.activate(alice.put("battlefield", "Ertai, Wizard Adept"), { targets: [secondVeto] });
  game.resolveAll();
  expect(bob.life, "Ertai's ability may target a Veto as well, and fails to counter it").toBe(20);
});
