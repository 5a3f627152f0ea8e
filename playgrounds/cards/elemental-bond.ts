import { expect, scenario } from "judgecall";

export const about = "Elemental Bond";

export const staticAbilities = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Elemental Bond");
  const anthem = alice.put("battlefield", "Glorious Anthem");

  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  game.resolveAll();
  expect(alice.cards("hand"), "Bears that enter as a 3/3 under the Anthem draw a card").toHaveLength(1);

  anthem.destroy();
  bob.put("battlefield", "Night of Souls' Betrayal");
  alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect(game.stack, "A Giant that enters shrunk to 2/2 doesn't trigger the Bond").toHaveLength(0);
});

export const tooLate = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Elemental Bond");
  alice.put("battlefield", "Primal Forcemage");

  const rootwalla = alice.put("battlefield", "Rootwalla", { asEffect: true });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [rootwalla] });
  alice.activate(rootwalla);
  game.resolveAll();
  expect(
    [rootwalla.power, alice.cards("hand").length],
    "A trigger, a spell and an ability take the new 2/2 to 10 power, but Alice draws nothing",
  ).toEqual([10, 0]);

  alice.put("battlefield", "Hill Giant", { asEffect: true });
  game.chooseFreely();
  game.resolveAll();
  expect(alice.cards("hand"), "The Giant enters with 3 power, so she draws").toHaveLength(1);
});
