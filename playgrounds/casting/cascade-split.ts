import { expect, scenario } from "judgecall";

export const about = "Bituminous Blast";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");
  const bears = alice.put("library", "Grizzly Bears");
  const skipped = alice.put("library", "Fire // Ice");
  const elf = alice.put("hand", "Bloodbraid Elf");
  const blast = alice.put("hand", "Bituminous Blast");

  alice.cast(elf);
  game.resolveAll();
  alice.choose(true);
  expect([skipped.zone, bears.zone], "With mana value 4, Fire // Ice is passed over by the Elf").toEqual([
    "library",
    "battlefield",
  ]);

  alice.put("library", "Fire // Ice");

  alice.cast(blast, { targets: [wurm] });
  game.resolve();
  alice.choose(true);
  expect(game.question?.options, "Cascading from five, Alice may cast either half, but not both").toEqual([
    "Fire",
    "Ice",
  ]);

  alice.choose("Ice");
  alice.choose(wurm);
  expect(alice.cards("stack"), "Only the half that she picks is cast").toEqual(["Bituminous Blast", "Ice"]);
});
