import { expect, scenario } from "judgecall";

export const about = "Archpriest of Shadows";

export const printedOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");

  const archpriest = alice.put("battlefield", "Archpriest of Shadows", { asEffect: true });
  alice.choose(bears);
  alice.cast(alice.put("hand", "Jump"), { targets: [archpriest] });
  game.resolveAll();
  expect(
    [archpriest.has("flying"), bears.has("flying"), bears.has("deathtouch")],
    "The Bears get its printed deathtouch, but not the flying that it gained in response",
  ).toEqual([true, false, true]);
});

export const copyEffect = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const archpriest = bob.put("battlefield", "Archpriest of Shadows");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const mockingbird = alice.put("hand", "Mockingbird");

  alice.cast(mockingbird, { x: 4 });
  game.resolve();
  alice.choose(archpriest);
  alice.choose(bears);
  game.resolveAll();
  expect(
    [mockingbird.has("flying"), bears.has("flying"), bears.has("deathtouch")],
    "A Mockingbird copy flies, but its backup gives the Bears deathtouch and no flying",
  ).toEqual([true, false, true]);
});
