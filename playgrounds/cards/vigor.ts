import { expect, scenario } from "judgecall";

export const about = "Vigor";

export const fromTheGraveyard = scenario(({ game, alice, bob }) => {
  const vigor = alice.put("battlefield", "Vigor");
  bob.put("battlefield", "Lignify", { attachedTo: vigor });

  vigor.destroy();
  expect([vigor.zone, game.stack.length], "Lignified when it died, Vigor triggers from the graveyard").toEqual([
    "graveyard",
    1,
  ]);
  game.resolveAll();
  expect(vigor.zone, "It is shuffled into the library").toBe("library");
});

export const jailer = scenario(({ game, alice, bob }) => {
  const vigor = alice.put("battlefield", "Vigor");
  bob.put("battlefield", "Yixlid Jailer");
  expect(vigor.has("trample"), "On the battlefield, Vigor has its abilities").toBe(true);

  vigor.destroy();
  expect([vigor.zone, game.stack.length], "The Jailer takes them away in the graveyard, so it stays there").toEqual([
    "graveyard",
    0,
  ]);
});

export const exiledInResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vigor = alice.put("battlefield", "Vigor");
  const cremate = bob.put("hand", "Cremate");
  const trickster = bob.put("battlefield", "Cosi's Trickster");

  vigor.destroy();
  bob.cast(cremate, { targets: [vigor] });
  game.resolve();
  game.resolve();
  expect(vigor.zone, "Bob exiles Vigor in response, and it stays in exile").toBe("exile");
  expect(game.stack[0]?.source, "Cosi's Trickster sees Alice shuffle all the same").toBe(trickster);
});

export const replaced = scenario(({ game, alice, bob }) => {
  const first = alice.put("battlefield", "Vigor");
  first.destroy();
  expect(game.stack, "A Vigor that dies triggers").toHaveLength(1);
  game.resolveAll();

  bob.put("battlefield", "Rest in Peace");
  const second = alice.put("battlefield", "Vigor");
  second.destroy();
  expect([second.zone, game.stack.length], "One that Rest in Peace exiles instead doesn't").toEqual(["exile", 0]);
});

export const fromAnywhere = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const discarded = bob.put("hand", "Vigor");
  const milled = bob.put("library", "Vigor");
  const rot = alice.put("hand", "Mind Rot");
  const scour = alice.put("hand", "Tome Scour");

  alice.cast(scour, { targets: [bob] });
  game.resolveAll();
  expect(
    [milled.zone, bob.cards("graveyard").length],
    "Of five milled cards, Vigor goes back into the library",
  ).toEqual(["library", 4]);
  alice.cast(rot, { targets: [bob] });
  game.resolveAll();
  expect(discarded.zone, "So does a discarded Vigor").toBe("library");
});
