import { expect, scenario } from "judgecall";

export const about = "Sheltered by Ghosts";

export const goneInResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sheltered = alice.put("hand", "Sheltered by Ghosts");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant", { counters: { "+1/+1": 1 } });

  alice.cast(sheltered, { targets: [bears] });
  game.resolve();
  expect(game.stack[0]?.targets, "The trigger targets the Giant").toEqual([giant]);
  sheltered.destroy();
  game.resolveAll();
  expect(
    [giant.zone, giant.counters("+1/+1")],
    "The Aura is destroyed in response, and the Giant never leaves, keeping its counter",
  ).toEqual(["battlefield", 1]);
});
