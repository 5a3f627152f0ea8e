import { expect, scenario } from "judgecall";

export const about = "Temur Sabertooth";

export const chosenOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const sabertooth = alice.put("battlefield", "Temur Sabertooth");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Lightning Greaves", { attachedTo: bears });
  alice.put("battlefield", "Hill Giant");

  alice.activate(sabertooth);
  expect([game.question, game.stack[0]?.targets], "Alice chooses nothing as she activates it").toEqual([undefined, []]);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(false)),
    "As it resolves, she may return nothing",
  ).toBe(true);
  alice.choose(bears);
  expect(bears.zone, "She returns the Bears, although they have shroud").toBe("hand");
});
