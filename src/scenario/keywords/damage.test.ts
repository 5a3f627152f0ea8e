import { attack, combat, creature, effect, illegal, is, keyword, size } from "./testing/kit.ts";

keyword("deathtouch", "one damage destroys a creature", ({ alice, bob }) => {
  const wall = creature(bob, "", { size: [0, 9] });
  combat(creature(alice, "Deathtouch", { size: [1, 1] }), wall);
  is(wall.zone, "graveyard");
});

keyword("first strike", "it kills its blocker before that deals damage", ({ alice, bob }) => {
  const [it, blocker] = [creature(alice, "First strike"), creature(bob)];
  combat(it, blocker);
  is([it.zone, it.damage, blocker.zone], ["battlefield", 0, "graveyard"]);
});

keyword("double strike", "it deals damage in both steps", ({ alice, bob }) => {
  combat(creature(alice, "Double strike"));
  is(bob.life, 16);
});

keyword("trample", "what is beyond lethal may go to the player", ({ alice, bob }) => {
  const [it, blocker] = [creature(alice, "Trample", { size: [5, 5] }), creature(bob)];
  combat(it, blocker);
  illegal(
    () =>
      alice.choose([
        [blocker, 1],
        [bob, 4],
      ]),
    "702.19",
  );
  alice.choose([
    [blocker, 2],
    [bob, 3],
  ]);
  is([bob.life, blocker.zone], [17, "graveyard"]);
});

keyword("lifelink", "its controller gains all the damage, even beyond lethal", ({ alice, bob }) => {
  combat(creature(alice, "Lifelink", { size: [4, 4] }), creature(bob));
  is(alice.life, 24);
});

keyword("infect", "players get poison, and creatures -1/-1 counters", ({ game, alice, bob }) => {
  const [first, second, wall] = [
    creature(alice, "Infect"),
    creature(alice, "Infect"),
    creature(bob, "", { size: [0, 5] }),
  ];
  attack(first, second);
  bob.block([wall, first]);
  game.advanceTo("end of combat");
  is([bob.life, bob.counters("poison"), wall.counters("-1/-1"), wall.damage], [20, 2, 2, 0]);
});

keyword("wither", "its damage to a creature is -1/-1 counters", ({ alice, bob }) => {
  const wall = creature(bob, "", { size: [0, 5] });
  combat(creature(alice, "Wither"), wall);
  is([wall.counters("-1/-1"), wall.damage], [2, 0]);
});

keyword("toxic", "the player loses life and gets poison too", ({ alice, bob }) => {
  combat(creature(alice, "Toxic 3"));
  is([bob.life, bob.counters("poison")], [18, 3]);
});

keyword("poisonous", "combat damage to a player gives that much poison", ({ alice, bob }) => {
  combat(creature(alice, "Poisonous 3"));
  is([bob.life, bob.counters("poison")], [18, 3]);
});

keyword("absorb", "that much of each source's damage is prevented", ({ bob }) => {
  const it = creature(bob, "Absorb 2", { size: [1, 5] });
  effect("~ deals 3 damage to target creature.", it);
  effect("~ deals 3 damage to target creature.", it);
  is(it.damage, 2);
});

keyword("ingest", "the damaged player exiles their top card", ({ alice, bob }) => {
  const top = creature(bob, "", { zone: "library" });
  combat(creature(alice, "Ingest"));
  is([top.zone, bob.cards("exile").length], ["exile", 1]);
});

keyword("renown", "it gets its counters only the first time", ({ game, alice, bob }) => {
  const it = creature(alice, "Renown 2");
  combat(it);
  game.advanceTo("precombat main", alice);
  combat(it);
  is([it.counters("+1/+1"), bob.life], [2, 14]);
});

keyword("afflict", "blocking it costs the defending player life", ({ alice, bob }) => {
  combat(creature(alice, "Afflict 3"), creature(bob));
  is(bob.life, 17);
});

keyword("bushido", "it grows when blocked, and when blocking", ({ alice, bob }) => {
  const [it, blocker] = [creature(alice, "Bushido 2", { size: [0, 9] }), creature(bob, "Bushido 1", { size: [0, 9] })];
  combat(it, blocker);
  is([size(it), size(blocker)], ["2/11", "1/10"]);
});

keyword("flanking", "only a blocker without flanking shrinks", ({ game, alice, bob }) => {
  const [it, plain, knight] = [creature(alice, "Flanking"), creature(bob), creature(bob, "Flanking")];
  attack(it);
  bob.block([plain, it], [knight, it]);
  game.resolveAll();
  is([size(plain), size(knight)], ["1/1", "2/2"]);
});

keyword("rampage", "it grows for each blocker beyond the first", ({ game, alice, bob }) => {
  const it = creature(alice, "Rampage 2");
  const blockers = [creature(bob), creature(bob), creature(bob)];
  attack(it);
  bob.block(...blockers.map((blocker) => [blocker, it] as const));
  game.resolveAll();
  is(size(it), "6/6");
});

keyword("frenzy", "it grows when it isn't blocked", ({ alice, bob }) => {
  const it = creature(alice, "Frenzy 3");
  combat(it);
  is([size(it), bob.life], ["5/2", 15]);
});
