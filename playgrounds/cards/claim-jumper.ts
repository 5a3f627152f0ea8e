import { expect, scenario } from "judgecall";

export const about = "Claim Jumper";

export const twoPlains = scenario(({ game, alice, bob, carol }) => {
  const [first, second] = alice.setLibrary(["Plains", "Plains", "Plains"]);
  for (let count = 0; count < 3; count++) alice.put("battlefield", "Forest");
  for (let count = 0; count < 4; count++) bob.put("battlefield", "Island");
  for (let count = 0; count < 5; count++) carol.put("battlefield", "Swamp");

  alice.put("battlefield", "Claim Jumper", { asEffect: true });
  game.resolve();
  alice.choose(first);
  alice.choose(second);
  expect(
    [first.tapped, second.tapped, alice.library.length],
    "With three lands against four and five, Alice gets two tapped Plains",
  ).toEqual([true, true, 1]);
});

export const checkedTwice = scenario(({ game, alice, bob }) => {
  alice.put("library", "Plains");

  alice.put("battlefield", "Claim Jumper", { asEffect: true });
  expect(game.stack, "With nobody ahead on lands, it doesn't trigger").toHaveLength(0);

  const forest = bob.put("battlefield", "Forest");
  alice.put("battlefield", "Claim Jumper", { asEffect: true });
  expect(game.stack, "With Bob ahead, a second one does").toHaveLength(1);
  forest.sacrifice();
  game.resolve();
  expect([game.question, alice.library[0]], "Bob loses his land in response, so Alice gets no search").toEqual([
    undefined,
    "Plains",
  ]);
});
