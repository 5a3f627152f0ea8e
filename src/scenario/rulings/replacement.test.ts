import { cast, count, hand, held, illegal, is, on, size, swing, top, until, use } from "./testing/moves.ts";
import { ruling } from "./testing/ruling.ts";

ruling("Leyline of Punishment lets damage through protection", ({ alice, bob }) => {
  on(alice, "Leyline of Punishment");
  const firewalker = on(bob, "Kor Firewalker");
  cast(alice, "Pyroclasm");
  is([firewalker.zone, bob.life], ["graveyard", 20]);
});

ruling("Stunning Reversal wins a game that both would lose", ({ game, alice, bob }) => {
  alice.life = 2;
  bob.life = 2;
  cast(alice, "Stunning Reversal");
  cast(alice, "Flame Rift");
  is(game.winner, alice);
});

ruling("Exquisite Archangel's reset counts as gaining life", ({ alice, bob }) => {
  const archangel = on(alice, "Exquisite Archangel");
  const pridemate = on(alice, "Ajani's Pridemate");
  alice.life = 2;
  cast(bob, "Lightning Bolt", [alice]);
  is([alice.life, archangel.zone, size(pridemate)], [20, "exile", "3/3"]);
});

ruling("Winding Constrictor adds to poison and to entering counters", ({ alice, bob }) => {
  on(alice, "Winding Constrictor");
  is(size(cast(alice, "Walking Ballista", { x: 1 })), "2/2");
  until("precombat main", bob);
  swing([on(bob, "Glistener Elf")]);
  is(alice.counters("poison"), 2);
});

ruling("Leovold counts a card drawn before he arrived", ({ alice, bob }) => {
  cast(bob, "Think Twice");
  cast(alice, "Leovold, Emissary of Trest");
  cast(bob, "Think Twice");
  is(held(bob), 1);
});

ruling("Teferi's Ageless Insight spares the first draw only in its own draw step", ({ alice }) => {
  on(alice, "Teferi's Ageless Insight");
  until("draw", alice);
  is(held(alice), 1);
  cast(alice, "Think Twice");
  is(held(alice), 3);
});

ruling("Bloodletter doubles the loss but not the lifelink", ({ alice, bob }) => {
  on(alice, "Bloodletter of Aclazotz");
  swing([on(alice, "Vampire Nighthawk")]);
  is([alice.life, bob.life], [22, 16]);
});

ruling("Bloodletter doubles life paid", ({ alice, bob }) => {
  on(alice, "Bloodletter of Aclazotz");
  use(on(bob, "Necropotence"));
  is(bob.life, 18);
});

ruling("A shock land under Blood Moon enters untapped for free", ({ game, alice, bob }) => {
  on(bob, "Blood Moon");
  const grave = hand(alice, "Watery Grave");
  alice.play(grave);
  is([game.question, grave.tapped, alice.life], [undefined, false, 20]);
});

ruling("A shock land fetched tapped stays tapped though life is paid", ({ alice }) => {
  const pool = top(alice, "Breeding Pool");
  cast(alice, "Farseek", [], pool);
  is([pool.tapped, alice.life], [true, 18]);
});

ruling("Gideon's Sacrifice stops redirecting once its creature is gone", ({ alice, bob }) => {
  on(alice, "Grizzly Bears");
  cast(alice, "Gideon's Sacrifice");
  cast(bob, "Lightning Bolt", [alice]);
  cast(bob, "Lightning Bolt", [alice]);
  is(alice.life, 17);
});

ruling("Two Plagiarizes cancel out", ({ alice, bob }) => {
  cast(alice, "Plagiarize", [bob]);
  cast(bob, "Plagiarize", [alice]);
  cast(alice, "Think Twice");
  is([held(alice), held(bob)], [1, 0]);
});

ruling("Chatterfang and Academy Manufactor are ordered by their controller", ({ alice }) => {
  const manufactor = on(alice, "Academy Manufactor");
  on(alice, "Chatterfang, Squirrel General");
  cast(alice, "Strike It Rich", [], manufactor);
  is([count(alice, "Squirrel Token"), count(alice, "Clue")], [3, 1]);
});

ruling("Vorinclex halves the poison that an opponent's spell gives", ({ alice, bob }) => {
  on(bob, "Vorinclex, Monstrous Raider");
  cast(alice, "Prologue to Phyresis");
  is(bob.counters("poison"), 0);
});

ruling("Melira makes Devoted Druid's cost unpayable", ({ alice }) => {
  on(alice, "Melira, Sylvok Outcast");
  const druid = on(alice, "Devoted Druid", { tapped: true });
  illegal(() => use(druid, { ability: 1 }));
});

ruling("Vorinclex doubles the poison from its controller's infect", ({ alice, bob }) => {
  on(alice, "Vorinclex, Monstrous Raider");
  swing([on(alice, "Glistener Elf")]);
  is(bob.counters("poison"), 2);
});

ruling("Vorinclex halves the poison from an opponent's infect", ({ alice, bob }) => {
  on(bob, "Vorinclex, Monstrous Raider");
  swing([on(alice, "Priests of Norn")]);
  is([bob.counters("poison"), bob.life], [0, 20]);
});
