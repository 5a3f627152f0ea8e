import { expect, scenario } from "judgecall";

export const about = "Choked Estuary";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const redshift = alice.put("battlefield", "Redshift, Rocketeer Chief");
  const estuary = alice.put("hand", "Choked Estuary");
  const island = alice.put("hand", "Island");

  alice.activate(redshift, { ability: 1 });
  game.resolveAll();
  alice.choose([island, estuary]);
  game.chooseFreely(true, island);
  expect([alice.revealed, island.zone], "Alice reveals the Island that enters at the same time").toEqual([
    ["Island"],
    "battlefield",
  ]);
  expect([estuary.zone, estuary.tapped], "The Estuary enters untapped").toEqual(["battlefield", false]);
});

export const putInTapped = scenario(({ game, alice }) => {
  const estuary = alice.put("hand", "Choked Estuary");
  const island = alice.put("hand", "Island");

  alice.put("battlefield", "Arboreal Grazer", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, estuary, island);
  expect(alice.revealed, "Alice reveals an Island as the Grazer puts the Estuary in").toContain("Island");
  expect([estuary.zone, estuary.tapped], "It enters tapped anyway").toEqual(["battlefield", true]);
});

export const notAnIsland = scenario(({ game, alice }) => {
  const estuary = alice.put("hand", "Choked Estuary");
  const other = alice.put("hand", "Choked Estuary");

  expect([other.is("Island"), other.is("Swamp")], "Choked Estuary is neither an Island nor a Swamp").toEqual([
    false,
    false,
  ]);
  alice.play(estuary);
  game.chooseFreely(true, other);
  expect([alice.revealed, estuary.tapped], "Alice has nothing to reveal, so it enters tapped").toEqual([[], true]);
});

export const nonbasicWillDo = scenario(({ game, alice }) => {
  alice.put("battlefield", "Exploration");
  const first = alice.put("hand", "Choked Estuary");
  const second = alice.put("hand", "Choked Estuary");
  const stream = alice.put("hand", "Prairie Stream");
  const grave = alice.put("hand", "Watery Grave");

  alice.play(first);
  game.chooseFreely(true, stream);
  expect([alice.revealed, first.tapped], "Revealing Prairie Stream, an Island, lets it enter untapped").toEqual([
    ["Prairie Stream"],
    false,
  ]);
  alice.play(second);
  game.chooseFreely(true, grave);
  expect([alice.revealed[1], second.tapped], "So does Watery Grave, which has both types").toEqual([
    "Watery Grave",
    false,
  ]);
});
