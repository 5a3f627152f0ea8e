import {
  activate,
  answerIfAsked,
  attack,
  combat,
  creature,
  illegal,
  is,
  keyword,
  permanent,
  size,
  tokens,
  tokensOf,
} from "./testing/kit.ts";

keyword("annihilator", "the defending player sacrifices that many permanents", ({ alice, bob }) => {
  const [first, second, third] = [creature(bob), permanent(bob, "Land"), permanent(bob, "Artifact")];
  attack(creature(alice, "Annihilator 2"));
  bob.choose([first, second]);
  is([first.zone, second.zone, third.zone], ["graveyard", "graveyard", "battlefield"]);
});

keyword("battle cry", "only the other attackers grow", ({ alice }) => {
  const [it, other, home] = [creature(alice, "Battle cry"), creature(alice), creature(alice)];
  attack(it, other);
  is([it, other, home].map(size), ["2/2", "3/2", "2/2"]);
});

keyword("exalted", "a lone attacker grows", ({ alice }) => {
  const [it, other] = [creature(alice, "Exalted"), creature(alice)];
  attack(other);
  is([it, other].map(size), ["2/2", "3/3"]);
});

keyword("exalted", "two attackers don't", ({ alice }) => {
  const [it, other] = [creature(alice, "Exalted"), creature(alice)];
  attack(it, other);
  is([it, other].map(size), ["2/2", "2/2"]);
});

keyword(
  "dethrone",
  "it grows for attacking a player tied for most life, and no other",
  ({ game, alice, bob, carol }) => {
    const [first, second] = [creature(alice, "Dethrone"), creature(alice, "Dethrone")];
    carol.life = 19;
    alice.attack([first, bob], [second, carol]);
    game.resolveAll();
    is([first.counters("+1/+1"), second.counters("+1/+1")], [1, 0]);
  },
);

keyword("melee", "it grows for each opponent attacked", ({ game, alice, bob, carol }) => {
  const [it, second, third] = [creature(alice, "Melee"), creature(alice), creature(alice)];
  alice.attack([it, bob], [second, carol], [third, carol]);
  game.resolveAll();
  is(size(it), "4/4");
});

keyword("mentor", "only a smaller attacker gets the counter", ({ alice }) => {
  const [it, equal, small] = [creature(alice, "Mentor"), creature(alice), creature(alice, "", { size: [1, 1] })];
  attack(it, equal, small);
  is([it, equal, small].map(size), ["2/2", "2/2", "2/2"]);
  is(small.counters("+1/+1"), 1);
});

keyword("training", "only the one with a stronger companion grows", ({ alice }) => {
  const [small, large] = [creature(alice, "Training"), creature(alice, "Training", { size: [4, 4] })];
  attack(small, large);
  is([small.counters("+1/+1"), large.counters("+1/+1")], [1, 0]);
});

keyword("myriad", "a copy attacks each other opponent, until combat ends", ({ game, alice, bob, carol }) => {
  alice.attack([creature(alice, "Myriad"), bob]);
  game.resolveAll();
  alice.choose(true);
  is(
    tokens(alice).map((token) => [token.tapped, token.attacking]),
    [[true, true]],
  );
  game.advanceTo("postcombat main");
  is([bob.life, carol.life, tokens(alice).length], [18, 18, 0]);
});

keyword("mobilize", "its Warriors attack, and are sacrificed in the end step", ({ game, alice, bob }) => {
  combat(creature(alice, "Mobilize 2"));
  is([bob.life, tokensOf(alice, "Warrior")], [16, ["1/1 R Warrior", "1/1 R Warrior"]]);
  game.advanceTo("upkeep");
  is(tokens(alice), []);
});

keyword("provoke", "the target untaps and must block", ({ alice, bob }) => {
  const [it, victim] = [creature(alice, "Provoke"), creature(bob, "", { tapped: true })];
  attack(it);
  alice.choose(true);
  is(victim.tapped, false);
  illegal(() => bob.block(), "509.1c");
  bob.block([victim, it]);
});

keyword("firebending", "its mana lasts until combat ends", ({ game, alice }) => {
  combat(creature(alice, "Firebending 2"));
  is(alice.manaPool, "{R}{R}");
  game.advanceTo("postcombat main");
  is(alice.manaPool, "");
});

keyword("decayed", "it can't block, and is sacrificed after it attacks", ({ game, alice, bob }) => {
  const [it, blocker] = [creature(alice, "Decayed"), creature(bob, "Decayed")];
  attack(it);
  illegal(() => bob.block([blocker, it]));
  game.advanceTo("postcombat main");
  is([bob.life, it.zone], [18, "graveyard"]);
});

keyword("ninjutsu", "it takes the place of an unblocked attacker", ({ game, alice, bob }) => {
  const [it, scout] = [creature(alice, "Ninjutsu {U}", { zone: "hand", size: [3, 3] }), creature(alice)];
  attack(scout);
  illegal(() => activate(it, { mana: "{U}" }));
  bob.block();
  activate(it, { mana: "{U}" });
  is([scout.zone, it.tapped, it.attacking], ["hand", true, true]);
  game.advanceTo("end of combat");
  is(bob.life, 17);
});

keyword("crew", "enough power makes it a creature for the turn", ({ game, alice }) => {
  const it = permanent(alice, "Artifact — Vehicle", "Crew 3", { size: [5, 5] });
  const first = creature(alice);
  illegal(() => alice.activate(it));
  const second = creature(alice, "", { summoningSick: true });
  activate(it);
  answerIfAsked([first, second]);
  is([it.is("creature"), size(it), first.tapped, second.tapped], [true, "5/5", true, true]);
  game.advanceTo("upkeep");
  is(it.is("creature"), false);
});

keyword("saddle", "other creatures tap to saddle it", ({ alice }) => {
  const it = creature(alice, "Whenever this creature attacks while saddled, you gain 3 life.\nSaddle 2");
  illegal(() => alice.activate(it));
  const rider = creature(alice);
  activate(it);
  answerIfAsked([rider]);
  attack(it);
  is([rider.tapped, alice.life], [true, 23]);
});

keyword("living metal", "it is a creature only in its controller's turn", ({ game, alice, bob }) => {
  const it = permanent(alice, "Artifact — Vehicle", "Living metal", { size: [4, 4] });
  is([it.is("creature"), size(it)], [true, "4/4"]);
  game.advanceTo("upkeep", bob);
  is(it.is("creature"), false);
});
