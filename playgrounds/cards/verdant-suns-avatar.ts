import { expect, scenario } from "judgecall";

export const about = "Verdant Sun's Avatar";

export const toughnessOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Verdant Sun's Avatar");
  const first = alice.put("hand", "Giant Growth");
  const second = alice.put("hand", "Giant Growth");
  const grasp = bob.put("hand", "Grasp of Darkness");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  alice.cast(first, { targets: [bears] });
  game.resolveAll();
  expect(alice.life, "The Bears grow in response, for 5 life").toBe(25);

  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  alice.cast(second, { targets: [giant] });
  game.resolve();
  giant.destroy();
  game.resolveAll();
  expect(alice.life, "The Giant grows and then dies, for 6").toBe(31);

  const lions = alice.put("battlefield", "Savannah Lions", { asEffect: true });
  bob.cast(grasp, { targets: [lions] });
  game.resolveAll();
  expect(alice.life, "The Lions die at toughness -3, and Alice's life doesn't change").toBe(31);
});
