import { expect, scenario } from "judgecall";

export const about = "Terror of the Peaks";

export const powerOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Terror of the Peaks");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  alice.choose(bob);
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();
  expect(bob.life, "The Bears grow in response, so Bob is dealt 5").toBe(15);

  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  alice.choose(bob);
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [giant] });
  game.resolve();
  giant.destroy();
  game.resolve();
  expect(bob.life, "The Giant grows to 6 power and then dies in response, so he is dealt 6").toBe(9);
});
