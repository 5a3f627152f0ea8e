import { expect, scenario } from "judgecall";

export const about = "Roaming Throne";

export const thronesAdd = scenario(({ game, alice }) => {
  alice.put("battlefield", "Roaming Throne");
  alice.choose("Elf");
  alice.put("battlefield", "Roaming Throne");
  alice.choose("Elf");

  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  game.resolveAll();
  expect(alice.cards("hand"), "With two Thrones, the Visionary draws three cards").toHaveLength(3);

  alice.put("battlefield", "Roaming Throne");
  alice.choose("Elf");
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  game.resolveAll();
  expect(alice.cards("hand"), "With three Thrones, another Visionary draws four more").toHaveLength(7);
});

export const separateTargets = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Roaming Throne");
  alice.choose("Elf");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  alice.put("battlefield", "Reclamation Sage", { asEffect: true });
  alice.choose(ring);
  alice.choose(anthem);
  expect(
    game.stack.map((item) => item.targets),
    "The Sage's two triggers have different targets",
  ).toEqual([[anthem], [ring]]);
  game.resolve();
  alice.choose(true);
  game.resolve();
  alice.choose(false);
  expect([anthem.zone, ring.zone], "Alice says yes to one and no to the other").toEqual(["graveyard", "battlefield"]);
});

export const separateModes = scenario(({ game, alice }) => {
  alice.put("battlefield", "Roaming Throne");
  alice.choose("Knight");

  const knight = alice.put("battlefield", "Knight of Autumn", { asEffect: true });
  alice.choose(game.question?.options[0] ?? 0);
  alice.choose(game.question?.options.at(-1) ?? 0);
  game.resolveAll();
  expect(
    [knight.counters("+1/+1"), alice.life],
    "One of the Knight's triggers gives counters and the other life",
  ).toEqual([2, 24]);
});
