import { expect, scenario } from "judgecall";

export const about = "Spinerock Knoll";

export const opponentHasLeft = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const [angel] = alice.setLibrary(["Serra Angel", "Forest", "Island", "Swamp"]);
    const knoll = alice.put("hand", "Spinerock Knoll");
    const giant = alice.put("battlefield", "Hill Giant");
    bob.life = 7;

    alice.play(knoll);
    game.resolve();
    game.chooseFreely(angel);
    knoll.untap();
    alice.activate(knoll, { ability: 1 });
    giant.dealDamage(bob, 7);
    expect(bob.lost, "In response to the ability, 7 damage puts Bob out of the game").toBe(true);
    game.resolve();
    alice.choose(true);
    expect(angel.zone, "Alice still gets to cast the hidden Angel").toBe("stack");
  },
  { players: 3 },
);

export const anyDamageCounts = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const [angel] = alice.setLibrary(["Serra Angel", "Forest", "Island", "Swamp"]);
  const knoll = alice.put("hand", "Spinerock Knoll");
  const giant = alice.put("battlefield", "Hill Giant");

  carol.cast(carol.put("hand", "Lightning Bolt"), { targets: [bob] });
  alice.attack([giant, bob]);
  game.advanceTo("postcombat main");
  alice.play(knoll);
  game.resolve();
  game.chooseFreely(angel);
  knoll.untap();
  alice.activate(knoll, { ability: 1 });
  expect([game.question, game.stack[0]?.targets], "Alice names no opponent as she activates the Knoll").toEqual([
    undefined,
    [],
  ]);
  game.resolve();
  expect(
    [bob.life, game.question],
    "Her Giant and Carol's Bolt dealt Bob 6 before it arrived, which isn't enough",
  ).toEqual([14, undefined]);

  bob.activate(bob.put("battlefield", "Prodigal Sorcerer"), { targets: [bob] });
  game.resolve();
  knoll.untap();
  alice.activate(knoll, { ability: 1 });
  game.resolve();
  alice.choose(true);
  expect(angel.zone, "One more from his own Sorcerer makes 7, and Alice casts the Angel").toBe("stack");
});
