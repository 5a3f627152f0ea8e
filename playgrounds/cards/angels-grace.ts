import { expect, scenario } from "judgecall";

export const about = "Angel's Grace";

export const damageIsDealt = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const baneslayer = alice.put("battlefield", "Baneslayer Angel");
  bob.life = 3;

  alice.attack(baneslayer);
  bob.cast(bob.put("hand", "Angel's Grace"));
  game.advanceTo("end of combat");
  expect([bob.life, alice.life], "Bob goes from 3 to 1, and lifelink still gains Alice 5").toEqual([1, 25]);
});

export const lifeLoss = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.life = 2;

  bob.cast(bob.put("hand", "Angel's Grace"));
  game.resolveAll();
  alice.cast(alice.put("hand", "Bump in the Night"), { targets: [bob] });
  game.resolveAll();
  expect([bob.life, bob.lost], "Losing 3 life takes Bob from 2 to -1, though he stays in the game").toEqual([
    -1,
    false,
  ]);
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "Shock then takes him to -3").toBe(-3);
});

export const commanderDamage = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    bob.life = 1;

    alice.attack(isamaru);
    bob.cast(bob.put("hand", "Angel's Grace"));
    game.advanceTo("end of combat");
    expect([bob.life, bob.commanderDamage(isamaru)], "Bob stays at 1 life, and has taken 2 commander damage").toEqual([
      1, 2,
    ]);
  },
  { format: "commander" },
);

export const payingLife = scenario(({ game, alice }) => {
  game.supplyMana();
  const greed = alice.put("battlefield", "Greed");
  alice.life = 2;

  alice.cast(alice.put("hand", "Angel's Grace"));
  game.resolveAll();
  alice.activate(greed);
  game.resolveAll();
  expect([alice.life, alice.lost], "Alice pays her last 2 life to Greed, and stays in the game").toEqual([0, false]);
  expect(alice.canActivate(greed), "She can't pay again").toBe(false);
});
