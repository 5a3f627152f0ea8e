import { expect, scenario } from "judgecall";

export const about = "Murder";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const murder = alice.put("hand", "Murder");
  const pyromancer = bob.put("battlefield", "Prodigal Pyromancer");

  alice.cast(murder, { targets: [pyromancer] });
  bob.activate(pyromancer, { targets: [alice] });
  game.resolveAll();
  expect([alice.life, pyromancer.zone], "On Alice's turn, Bob uses the Pyromancer in response to Murder").toEqual([
    19,
    "graveyard",
  ]);
});
