import { expect, scenario } from "judgecall";

export const about = "Cloudfin Raptor";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const raptor = alice.put("battlefield", "Cloudfin Raptor", { counters: { "+1/+1": 2 } });
  const student = alice.put("hand", "Jeskai Student");
  const one = alice.put("hand", "Endless One");
  const hounds = alice.put("hand", "Thraben Purebloods");
  const image = alice.put("hand", "Twisted Image");
  const murder = bob.put("hand", "Murder");

  alice.cast(student);
  game.resolve();
  expect(game.stack.length, "A 1/3 doesn't evolve a 2/3, though its toughness exceeds the Raptor's power").toBe(0);

  alice.cast(one, { x: 3 });
  game.resolve();
  expect(game.stack.length, "A 0/0 entering with three counters triggers evolve").toBe(1);

  bob.cast(murder, { targets: [one] });
  game.resolveAll();
  expect(raptor.counters("+1/+1"), "It dies in response, and its last size is used").toBe(3);

  alice.cast(hounds);
  game.resolve();
  alice.cast(image, { targets: [hounds] });
  game.resolveAll();
  expect(
    [[hounds.power, hounds.toughness], raptor.counters("+1/+1")],
    "A 3/5 triggers it by toughness, is switched to 5/3, and evolves it by power",
  ).toEqual([[5, 3], 4]);
});
