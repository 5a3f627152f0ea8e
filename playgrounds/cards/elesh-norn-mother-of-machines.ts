import { expect, scenario } from "judgecall";

export const about = "Elesh Norn, Mother of Machines";

export const asItEnters = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Elesh Norn, Mother of Machines");
  alice.put("battlefield", "Soul Warden");

  alice.put("battlefield", "Adaptive Automaton", { asEffect: true });
  alice.choose("Elf");
  expect([game.question, game.stack.length], "Alice chooses one type, although Soul Warden triggers twice").toEqual([
    undefined,
    2,
  ]);
  game.resolveAll();

  const his = bob.put("battlefield", "Adaptive Automaton", { asEffect: true });
  bob.choose("Goblin");
  expect(his.is("Goblin"), "Bob still chooses a type for his Automaton").toBe(true);
});

export const whoseAbility = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Elesh Norn, Mother of Machines");
  alice.put("battlefield", "Soul Warden");
  bob.put("battlefield", "Soul Warden");

  bob.put("battlefield", "Grizzly Bears", { asEffect: true });
  game.resolveAll();
  expect([alice.life, bob.life], "Bob's Bears trigger Alice's Warden twice and his own not at all").toEqual([22, 20]);

  alice.put("battlefield", "Hill Giant", { asEffect: true });
  game.resolveAll();
  expect([alice.life, bob.life], "Alice's Giant does the same").toEqual([24, 20]);
});

export const separateTargets = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Elesh Norn, Mother of Machines");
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
  alice.put("battlefield", "Elesh Norn, Mother of Machines");

  const knight = alice.put("battlefield", "Knight of Autumn", { asEffect: true });
  alice.choose(0);
  alice.choose(2);
  game.resolveAll();
  expect(
    [knight.counters("+1/+1"), alice.life],
    "One of the Knight's triggers gives counters and the other life",
  ).toEqual([2, 24]);
});

export const ownAndOthers = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Elesh Norn, Mother of Machines");
  alice.put("battlefield", "Impact Tremors");
  bob.put("battlefield", "Impact Tremors");

  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  game.chooseFreely();
  game.resolveAll();
  expect([alice.cards("hand").length, bob.life], "Alice's Visionary and Tremors each trigger twice").toEqual([2, 18]);

  bob.put("battlefield", "Elvish Visionary", { asEffect: true });
  bob.put("battlefield", "Barbed Batterfist", { asEffect: true });
  expect(game.stack, "Bob's Visionary, Tremors and For Mirrodin! don't trigger").toHaveLength(0);

  alice.put("battlefield", "Barbed Batterfist", { asEffect: true });
  expect(game.stack, "Alice's For Mirrodin! triggers twice").toHaveLength(2);
});

export const enteringTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wave = alice.put("hand", "Genesis Wave");
  const [norn, bears] = alice.setLibrary(["Elesh Norn, Mother of Machines", "Grizzly Bears"]);
  alice.put("battlefield", "Soul Warden");
  bob.put("battlefield", "Soul Warden");

  alice.cast(wave, { x: 5 });
  game.resolve();
  alice.choose([norn, bears]);
  game.chooseFreely();
  game.resolveAll();
  expect(alice.life, "Alice's Warden triggers twice for Elesh Norn and twice for the Bears that enter with her").toBe(
    24,
  );
  expect(bob.life, "Bob's Warden triggers for neither").toBe(20);
});

export const several = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mirror Gallery");
  alice.put("battlefield", "Elesh Norn, Mother of Machines");
  alice.put("battlefield", "Elesh Norn, Mother of Machines");

  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "With two, the Visionary triggers three times").toHaveLength(3);
  game.resolveAll();

  alice.put("battlefield", "Elesh Norn, Mother of Machines");
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "With three, another triggers four times").toHaveLength(4);
});

export const teammate = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Elesh Norn, Mother of Machines");

    bob.put("battlefield", "Elvish Visionary", { asEffect: true });
    game.resolveAll();
    carol.put("battlefield", "Elvish Visionary", { asEffect: true });
    game.resolveAll();
    expect(
      [bob.cards("hand").length, carol.cards("hand").length],
      "Alice's teammate Bob draws his usual one card, and her opponent Carol none",
    ).toEqual([1, 0]);
  },
  { format: "two-headed giant" },
);

export const replacements = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Elesh Norn, Mother of Machines");
  alice.put("battlefield", "Soul Warden");

  const hers = alice.put("battlefield", "Star Pupil", { asEffect: true });
  game.resolveAll();
  expect(
    [hers.counters("+1/+1"), alice.life],
    "Alice's Pupil has one counter, although Soul Warden triggers twice",
  ).toEqual([1, 22]);
  const his = bob.put("battlefield", "Star Pupil", { asEffect: true });
  expect(his.counters("+1/+1"), "Bob's Pupil gets its counter too").toBe(1);
});
