import { expect, scenario } from "judgecall";

export const about = "Gilded Ghoda";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const ghoda = alice.put("battlefield", "Gilded Ghoda");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const shape = alice.put("hand", "Cytoshape");
  const demystify = alice.put("hand", "Demystify");
  const humility = alice.put("hand", "Humility");

  alice.activate(ghoda);
  alice.choose([bears]);
  game.resolveAll();
  alice.activate(ghoda);
  alice.choose([elves]);
  game.resolveAll();
  expect(elves.tapped, "A saddled Mount may be saddled again").toBe(true);

  alice.cast(humility);
  game.resolveAll();
  alice.cast(demystify, { targets: [humility] });
  game.resolveAll();
  alice.cast(shape, { targets: [giant] });
  game.resolve();
  alice.choose(ghoda);
  alice.attack(ghoda, giant);
  expect([giant.name, game.stack.length], "The Giant becomes a copy, but only one of the two triggers").toEqual([
    "Gilded Ghoda",
    1,
  ]);
  expect(game.stack[0]?.source, "It is the original, still saddled after Humility has come and gone").toBe(ghoda);

  game.advanceTo("precombat main", alice);
  alice.attack(ghoda);
  expect(game.stack.length, "In her next turn it is no longer saddled").toBe(0);
});
