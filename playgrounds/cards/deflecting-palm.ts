import { expect, scenario } from "judgecall";

export const about = "Deflecting Palm";

export const noTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("declare attackers", bob);
  const palm = alice.put("hand", "Deflecting Palm");
  const tyrant = bob.put("battlefield", "Carnage Tyrant");
  bob.put("battlefield", "Leyline of Sanctity");

  bob.attack(tyrant);
  alice.cast(palm);
  expect([game.question, game.stack[0]?.targets], "Alice chooses nothing as she casts it").toEqual([undefined, []]);
  game.resolve();
  alice.choose(tyrant);
  game.advanceTo("end of combat");
  expect([alice.life, bob.life], "She picks the hexproof Tyrant, and Bob takes its 7 despite his own hexproof").toEqual(
    [20, 13],
  );
});

export const youOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const palm = alice.put("hand", "Deflecting Palm");
  const emancipation = bob.put("battlefield", "Fiery Emancipation");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.cast(palm);
  game.resolve();
  alice.choose(shock);
  game.resolve();
  expect(game.question?.player, "Alice, who would be dealt the damage, chooses the order").toBe(alice);
  alice.choose(emancipation);
  expect([alice.life, bob.life], "She lets Bob's enchantment triple it first, and sends back 6").toEqual([20, 14]);
});
