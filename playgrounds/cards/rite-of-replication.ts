import { expect, scenario } from "judgecall";

export const about = "Rite of Replication";

export const kickerIsOptional = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const plain = alice.put("hand", "Rite of Replication");
  const kicked = alice.put("hand", "Rite of Replication");

  alice.cast(plain, { kicked: false, targets: [bears] });
  expect(plain.manaSpent, "Alice may skip the kicker, and pay four mana").toBe(4);
  game.resolve();
  alice.cast(kicked, { kicked: true, targets: [bears] });
  expect(kicked.manaSpent, "With the kicker she pays five more as she casts it").toBe(9);
});

export const entersAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tusk = bob.put("battlefield", "Thragtusk");
  const triskelion = bob.put("battlefield", "Triskelion");
  const automaton = bob.put("battlefield", "Adaptive Automaton");
  bob.choose("Elf");

  alice.cast(alice.put("hand", "Rite of Replication"), { kicked: false, targets: [tusk] });
  game.resolveAll();
  expect(alice.life, "A Thragtusk token gains Alice 5 life").toBe(25);
  alice.cast(alice.put("hand", "Rite of Replication"), { kicked: false, targets: [triskelion] });
  game.resolve();
  expect(alice.card("Triskelion").counters("+1/+1"), "A Triskelion token enters with three counters").toBe(3);
  alice.cast(alice.put("hand", "Rite of Replication"), { kicked: false, targets: [automaton] });
  game.resolve();
  alice.choose("Beast");
  expect(alice.card("Adaptive Automaton").is("Beast"), "She makes her own choice as an Automaton token enters").toBe(
    true,
  );
});

export const copyingAToken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Beast Within"), { targets: [giant] });
  game.resolve();
  const beast = bob.card("Beast Token");
  beast.addCounters("+1/+1");
  alice.cast(alice.put("hand", "Rite of Replication"), { kicked: false, targets: [beast] });
  game.resolve();
  const copy = alice.card("Beast Token");
  expect(
    [beast.power, copy.power, copy.colors],
    "Bob's Beast has grown to 4/4, but Alice's copy is the green 3/3 that Beast Within describes",
  ).toEqual([4, 3, ["G"]]);
});

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = bob.put("battlefield", "Clone");
  bob.choose(angel);

  alice.cast(alice.put("hand", "Rite of Replication"), { kicked: false, targets: [clone] });
  game.resolve();
  expect(alice.cards("battlefield"), "The token enters as a Serra Angel").toEqual(["Serra Angel"]);
});

export const onlyWhatIsPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  bob.put("battlefield", "Rancor", { attachedTo: bears });

  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [bears] });
  game.resolve();
  alice.cast(alice.put("hand", "Rite of Replication"), { kicked: false, targets: [bears] });
  game.resolve();
  const token = alice.card("Grizzly Bears");
  expect(
    [token.power, token.toughness, token.tapped],
    "The token is an untapped 2/2, without the counter or Rancor's bonus",
  ).toEqual([2, 2, false]);
  expect(
    [token.colors, token.is("Bear"), token.is("Frog")],
    "It is a green Bear, though the original has become a blue Frog",
  ).toEqual([["G"], true, false]);
});
