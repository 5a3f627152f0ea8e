import { expect, scenario } from "judgecall";

export const about = "Welcoming Vampire";

export const bonusesCount = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Welcoming Vampire");

  alice.cast(alice.put("hand", "Stonecoil Serpent"), { x: 3 });
  game.resolveAll();
  expect(alice.cards("hand"), "A 0/0 that enters with three counters draws nothing").toHaveLength(0);
  alice.put("battlefield", "Glorious Anthem");
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(game.stack, "Bears that enter as a 3/3 under the Anthem don't trigger it").toHaveLength(0);
  alice.put("battlefield", "Llanowar Elves", { asEffect: true });
  expect(game.stack, "Elves that enter as a 2/2 do").toHaveLength(1);
});

export const checkedOnEntering = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Welcoming Vampire");

  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  bob.cast(bob.put("hand", "Disfigure"), { targets: [giant] });
  game.resolveAll();
  expect([giant.power, alice.cards("hand")], "Shrinking the Giant after it enters draws nothing").toEqual([1, []]);
  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  bob.cast(bob.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();
  expect([bears.power, alice.cards("hand")], "The Bears grow in response, and Alice still draws").toEqual([
    5,
    ["Wastes"],
  ]);
});
