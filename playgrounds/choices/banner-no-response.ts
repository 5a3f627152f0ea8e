import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Vanquisher's Banner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const banner = alice.put("hand", "Vanquisher's Banner");
  const shock = bob.put("hand", "Shock");

  alice.cast(banner);
  game.resolve();
  expect(game.question?.player === alice, "Alice is asked for a type as the Banner enters").toBe(true);
  expectIllegal(() => bob.cast(shock, { targets: [bears] }), "614.12a");

  alice.choose("Bear");
  expect(game.stack.length, "The choice puts nothing on the stack for Bob to respond to").toBe(0);
  expect(bears.toughness, "The Bears are 3/3 before Bob can act").toBe(3);

  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Shock comes too late to kill them").toBe("battlefield");
});
