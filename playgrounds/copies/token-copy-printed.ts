import { expect, scenario } from "judgecall";

export const about = "Cackling Counterpart";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant", { tapped: true, counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Holy Strength", { attachedTo: giant });
  alice.put("battlefield", "Bonesplitter", { attachedTo: giant });
  const turnToFrog = bob.put("hand", "Turn to Frog");
  const cacklingCounterpart = alice.put("hand", "Cackling Counterpart");

  bob.cast(turnToFrog, { targets: [giant] });
  game.resolveAll();
  alice.cast(cacklingCounterpart, { targets: [giant] });
  game.resolveAll();
  const copy = alice.card("Hill Giant", "battlefield", 1);
  expect(
    [copy.power, copy.toughness, copy.tapped],
    "The token is an untapped 3/3, without the counter, Aura or Equipment",
  ).toEqual([3, 3, false]);
  expect([copy.colors, copy.is("Frog")], "It is a red Giant, though the original is now a blue Frog").toEqual([
    ["R"],
    false,
  ]);
});
