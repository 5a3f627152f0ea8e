import { expect, scenario } from "judgecall";

export const about = "Duelist's Heritage";

export const anyonesAttack = scenario(({ game, alice, bob, carol }) => {
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Duelist's Heritage");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  bob.attack([bears, alice], [giant, carol]);
  expect(
    [game.question?.player, giant.attacking],
    "Alice picks her target after Bob has sent the Bears at her and the Giant at Carol",
  ).toEqual([alice, true]);
  alice.choose(giant);
  game.resolve();
  alice.choose(true);
  game.advanceTo("end of combat");
  expect([alice.life, carol.life], "She gives the Giant double strike, so Carol is dealt 6").toEqual([18, 14]);
});
