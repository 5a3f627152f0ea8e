import { expect, scenario } from "judgecall";

export const about = "Secluded Courtyard";

export const noChosenType = scenario(({ game, alice, bob }) => {
  const courtyard = bob.put("battlefield", "Secluded Courtyard");
  bob.choose("Elf");
  const stage = alice.put("battlefield", "Thespian's Stage");
  const elves = alice.put("hand", "Llanowar Elves");
  const ring = alice.put("hand", "Sol Ring");
  const rootwalla = alice.put("battlefield", "Rootwalla");
  alice.addMana("{C}{C}");

  alice.activate(stage, { ability: 1, targets: [courtyard] });
  game.resolveAll();
  stage.untap();
  alice.activate(stage, { ability: 1 });
  alice.choose("G");
  expect(alice.manaPool, "The copy of the Courtyard makes green mana").toBe("{G}");
  expect([alice.canCast(elves), alice.canCast(ring)], "Alice can't spend it on an Elf or any other spell").toEqual([
    false,
    false,
  ]);
  alice.addMana("{C}");
  expect(alice.canActivate(rootwalla), "Nor can it help to pay for her Rootwalla's ability").toBe(false);
});
