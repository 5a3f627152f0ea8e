import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Bonecrusher Giant";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const countered = alice.put("hand", "Bonecrusher Giant");
  const fizzled = alice.put("hand", "Bonecrusher Giant");
  const counterspell = bob.put("hand", "Counterspell");
  const unsummon = bob.put("hand", "Unsummon");
  const cremate = bob.put("hand", "Cremate");

  alice.cast(countered, { targets: [bob], face: "Stomp" });
  bob.cast(counterspell, { targets: [countered] });
  game.resolveAll();
  expect(countered.zone, "A countered Stomp goes to the graveyard").toBe("graveyard");

  alice.cast(fizzled, { targets: [bears], face: "Stomp" });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect(fizzled.zone, "So does one that loses its target").toBe("graveyard");
  expectIllegal(
    () => alice.cast(fizzled, { face: "Bonecrusher Giant" }),
    "601.3",
    "The Giant can't be cast from there",
  );

  bob.cast(cremate, { targets: [countered] });
  game.resolveAll();
  expect(countered.zone, "Cremate exiles one of them").toBe("exile");
  expectIllegal(
    () => alice.cast(countered, { face: "Bonecrusher Giant" }),
    "601.3",
    "Exiled some other way, the Giant still can't be cast",
  );
});
