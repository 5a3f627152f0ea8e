import { expect, expectIllegal, size, test } from "../testing/kit.ts";

const GIANT = { format: "two-headed giant" } as const;

test(
  "805.10, 805.10a, 805.10b, 810.7, 506.2b: a team makes one attack, on players of the other team",
  ({ game, alice, bob, carol, dave }) => {
    const [hers, his] = [alice.creature("2/2", "~ can't attack alone."), bob.creature("3/3", "Lifelink")];
    expectIllegal(() => alice.attack([hers, bob], [his, carol]), "508.1b");
    expectIllegal(() => alice.attack([hers, carol]), "508.1c");
    bob.attack([hers, carol], [his, dave]);
    game.advanceTo("end of combat");
    expect([alice.life, carol.life]).toEqual([33, 25]);
  },
  GIANT,
);

test(
  "805.10b: a teammate's requirement and a limit on attackers bind the whole attack",
  ({ alice, bob, carol }) => {
    const [hers, his] = [alice.creature(), bob.creature("2/2", "~ attacks each combat if able.")];
    expectIllegal(() => alice.attack([hers, carol]), "508.1d");
    carol.put("battlefield", "Silent Arbiter");
    expectIllegal(() => alice.attack([hers, carol], [his, carol]), "508.1c");
  },
  GIANT,
);

test(
  "805.10d: a team makes one block, and may block for each other",
  ({ game, alice, carol, dave }) => {
    const brute = alice.creature("1/4", "Menace");
    const [hers, his] = [carol.creature(), dave.creature()];
    alice.attack([brute, dave]);
    expectIllegal(() => carol.block([hers, brute]), "509.1b");
    dave.block([hers, brute], [his, brute]);
    game.advanceTo("end of combat");
    alice.choose([[hers, 1]]);
    expect([brute.zone, dave.life]).toEqual(["graveyard", 30]);
  },
  GIANT,
);

test(
  "805.10e: the defending player is the one attacked",
  ({ game, alice, carol, dave }) => {
    const walker = alice.creature("2/2", "Swampwalk\nWhenever ~ attacks, defending player mills a card.");
    carol.put("battlefield", "Swamp");
    const wall = carol.creature("0/4");
    alice.attack([walker, dave]);
    game.resolveAll();
    carol.block([wall, walker]);
    expect([wall.blocking, carol.cards("graveyard").length, dave.cards("graveyard").length]).toEqual([true, 0, 1]);
  },
  GIANT,
);

test(
  "805.10f: the attacking team assigns its damage before the defending team",
  ({ game, alice, bob, carol, dave }) => {
    const [hers, his] = [alice.creature("0/5"), bob.creature("2/5")];
    const [guard, wall] = [
      carol.creature("2/5", "~ can block an additional creature each combat."),
      dave.creature("0/5"),
    ];
    alice.attack([hers, carol], [his, carol]);
    carol.block([guard, hers], [guard, his], [wall, his]);
    game.advanceTo("end of combat");
    bob.choose([[wall, 2]]);
    carol.choose([[hers, 2]]);
    expect([wall.damage, hers.damage]).toEqual([2, 2]);
  },
  GIANT,
);

test(
  "exalted needs the team's only attacker, and helps only its controller's creature",
  ({ game, alice, bob, carol }) => {
    for (const player of [alice, bob]) player.permanent("Enchantment", "Exalted");
    const knight = bob.creature();
    bob.attack([knight, carol]);
    game.resolveAll();
    expect(size(knight)).toBe("3/3");
  },
  GIANT,
);

test(
  "Propaganda taxes only attacks on its controller, and each attacker's controller pays",
  ({ alice, bob, carol, dave }) => {
    carol.put("battlefield", "Propaganda");
    const [hers, his] = [alice.creature(), bob.creature()];
    const lands = [alice.put("battlefield", "Wastes"), alice.put("battlefield", "Wastes")];
    expectIllegal(() => alice.attack([his, carol]), "601.2h");
    alice.attack([hers, carol], [his, dave]);
    expect([...lands.map(({ tapped }) => tapped), his.attacking]).toEqual([true, true, true]);
  },
  GIANT,
);

test(
  "an ability on combat damage to a player triggers for each teammate who is dealt it",
  ({ game, alice, carol, dave }) => {
    alice.permanent(
      "Enchantment",
      "Whenever one or more creatures you control deal combat damage to a player, draw a card.",
    );
    alice.attack([alice.creature(), carol], [alice.creature(), dave]);
    game.advanceTo("end of combat");
    expect(alice.cards("hand").length).toBe(2);
  },
  GIANT,
);

test(
  "805.10c: a blocker's attacking player is the one whose creature it blocks",
  ({ game, alice, bob, carol }) => {
    const wall = carol.creature("0/5", "Whenever ~ blocks, attacking player mills a card.");
    const his = bob.creature();
    alice.attack([alice.creature(), carol], [his, carol]);
    carol.block([wall, his]);
    game.resolveAll();
    expect([alice.cards("graveyard").length, bob.cards("graveyard").length]).toEqual([0, 1]);
  },
  GIANT,
);

test(
  "an ability on a player's attacking triggers for each teammate who attacks",
  ({ game, alice, bob, carol }) => {
    carol.permanent("Enchantment", "Whenever a player attacks, that player mills a card.");
    alice.attack([alice.creature(), carol], [bob.creature(), carol]);
    game.resolveAll();
    expect([alice.cards("graveyard").length, bob.cards("graveyard").length]).toEqual([1, 1]);
  },
  GIANT,
);

test(
  "dethrone triggers against either player of the team with the most life",
  ({ game, alice, dave }) => {
    const rebel = alice.creature("1/1", "Dethrone");
    alice.attack([rebel, dave]);
    game.resolveAll();
    expect(size(rebel)).toBe("2/2");
  },
  GIANT,
);

test(
  "teammates who hit the holder of the initiative take it one after the other",
  ({ game, alice, bob, carol }) => {
    game.initiative = carol;
    alice.attack([alice.creature(), carol], [bob.creature(), carol]);
    game.advanceTo("combat damage");
    expect(game.stack.length).toBe(2);
  },
  GIANT,
);
