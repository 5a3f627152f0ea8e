import {
  cast,
  creature,
  destroy,
  effect,
  GAIN,
  illegal,
  is,
  keyword,
  permanent,
  size,
  spell,
  spending,
} from "./testing/kit.ts";

keyword("affinity", "each of its controller's artifacts takes off {1}", ({ alice, bob }) => {
  for (const player of [alice, alice, bob]) permanent(player, "Artifact");
  is(
    cast(creature(alice, "Affinity for artifacts", { zone: "hand", cost: "{5}" }), { mana: "{3}" }).zone,
    "battlefield",
  );
});

keyword("undaunted", "each opponent takes off {1}", ({ alice, carol }) => {
  cast(spell(alice, "Undaunted\nEach opponent loses 1 life.", { cost: "{5}" }), { mana: "{3}" });
  is(carol.life, 19);
});

keyword("convoke", "creatures pay for generic mana, or their own color", ({ alice }) => {
  const [green, red] = [
    creature(alice, "", { cost: "{G}", summoningSick: true }),
    creature(alice, "", { cost: "{R}" }),
  ];
  illegal(() => cast(spell(alice, `Convoke\n${GAIN}`, { cost: "{G}{G}" }), { helpers: [green, red] }));
  cast(spell(alice, `Convoke\n${GAIN}`, { cost: "{1}{G}" }), { helpers: [green, red] });
  is([alice.life, green.tapped, red.tapped], [21, true, true]);
});

keyword("delve", "exiled cards pay for generic mana only", ({ alice }) => {
  const [first, second] = [creature(alice, "", { zone: "graveyard" }), creature(alice, "", { zone: "graveyard" })];
  illegal(() => cast(spell(alice, `Delve\n${GAIN}`, { cost: "{1}{U}" }), { helpers: [first, second] }));
  cast(spell(alice, `Delve\n${GAIN}`, { cost: "{2}{U}" }), { helpers: [first, second], mana: "{U}" });
  is([alice.life, first.zone, second.zone], [21, "exile", "exile"]);
});

keyword("improvise", "artifacts pay for generic mana", ({ alice }) => {
  const relic = permanent(alice, "Artifact");
  cast(spell(alice, `Improvise\n${GAIN}`, { cost: "{1}{U}" }), { helpers: [relic], mana: "{U}" });
  is([alice.life, relic.tapped], [21, true]);
});

keyword("kicker", "it is an optional additional cost", ({ alice }) => {
  const text = "Kicker {2}\nIf this creature was kicked, it enters with two +1/+1 counters on it.";
  is(size(cast(creature(alice, text, { zone: "hand", cost: "{G}" }), { kicked: true, mana: "{2}{G}" })), "4/4");
  is(size(cast(creature(alice, text, { zone: "hand", cost: "{G}" }), { kicked: false, mana: "{G}" })), "2/2");
});

keyword("multikicker", "it can be paid several times", ({ alice }) => {
  const text = "Multikicker {1}\nThis creature enters with a +1/+1 counter on it for each time it was kicked.";
  is(size(cast(creature(alice, text, { zone: "hand" }), { kicked: 3, mana: "{3}" })), "5/5");
});

keyword("bargain", "a token may be sacrificed, but no plain creature", ({ alice }) => {
  const it = spell(alice, `Bargain\n${GAIN} If this spell was bargained, draw a card.`);
  creature(alice);
  illegal(() => cast(it, { paying: { bargain: 1 } }));
  const token = creature(alice, "", { token: true });
  cast(it, { paying: { bargain: 1 } });
  is([token.exists, alice.cards("hand")], [false, ["Wastes"]]);
});

keyword("buyback", "the spell returns to hand only if it was paid", ({ alice }) => {
  const it = cast(spell(alice, `Buyback {3}\n${GAIN}`), { paying: { buyback: 1 }, mana: "{3}" });
  is(it.zone, "hand");
  is([cast(it, { paying: {} }).zone, alice.life], ["graveyard", 22]);
});

keyword("casualty", "sacrificing enough power copies the spell", ({ alice }) => {
  const [it, small] = [spell(alice, `Casualty 2\n${GAIN}`), creature(alice, "", { size: [1, 1] })];
  illegal(() => cast(it, { paying: { casualty: 1 } }));
  const large = creature(alice);
  cast(it, { paying: { casualty: 1 } });
  is([alice.life, large.zone, small.zone], [22, "graveyard", "battlefield"]);
});

keyword("replicate", "each payment copies the spell", ({ alice }) => {
  cast(spell(alice, `Replicate {1}\n${GAIN}`), { paying: { replicate: 2 }, mana: "{2}" });
  is(alice.life, 23);
});

keyword("entwine", "paying for it chooses all the modes", ({ alice }) => {
  const it = spell(alice, `Choose one —\n• ${GAIN}\n• Draw a card.\nEntwine {2}`);
  illegal(() => cast(it, { modes: [0, 1], paying: {} }));
  cast(it, { paying: { entwine: 1 }, mana: "{2}" });
  is([alice.life, alice.cards("hand")], [21, ["Wastes"]]);
});

keyword("escalate", "each mode beyond the first costs more", ({ alice, bob }) => {
  const it = spell(
    alice,
    `Escalate {2}\nChoose one or more —\n• ${GAIN}\n• Draw a card.\n• Each opponent loses 1 life.`,
  );
  cast(it, { modes: [0, 1, 2], mana: "{4}" });
  is([alice.life, bob.life, alice.cards("hand")], [21, 19, ["Wastes"]]);
});

keyword("overload", '"target" becomes "each", so shroud is no help', ({ alice, bob }) => {
  const [plain, hidden, own] = [creature(bob), creature(bob, "Shroud"), creature(alice)];
  cast(spell(alice, "Destroy target creature you don't control.\nOverload {3}"), { using: "overload", mana: "{3}" });
  is([plain.zone, hidden.zone, own.zone], ["graveyard", "graveyard", "battlefield"]);
});

keyword("spectacle", "it needs an opponent to have lost life", ({ alice }) => {
  const it = spell(alice, `Spectacle {1}\n${GAIN}`, { cost: "{5}" });
  illegal(() => cast(it, { using: "spectacle", mana: "{1}" }));
  effect("Each opponent loses 1 life.");
  is(cast(it, { using: "spectacle", mana: "{1}" }).zone, "graveyard");
});

keyword("surge", "it needs another spell of its caster's", ({ alice, bob }) => {
  const it = spell(alice, `Surge {1}\n${GAIN}`, { cost: "{5}" });
  cast(spell(bob, GAIN));
  illegal(() => cast(it, { using: "surge", mana: "{1}" }));
  effect(GAIN);
  is(cast(it, { using: "surge", mana: "{1}" }).zone, "graveyard");
});

keyword("bestow", "it is an Aura until its host leaves", ({ alice }) => {
  const [host, it] = [
    creature(alice),
    creature(alice, "Bestow {3}\nEnchanted creature gets +2/+2.", { zone: "hand", type: "Enchantment Creature — Elf" }),
  ];
  cast(it, { using: "bestow", mana: "{3}", targets: [host] });
  is([size(host), it.is("creature"), it.is("Aura")], ["4/4", false, true]);
  destroy(host);
  is([it.zone, it.is("creature"), it.is("Aura")], ["battlefield", true, false]);
});

keyword("morph", "it is a blank 2/2 for {3} until its morph cost is paid", ({ game, alice }) => {
  const it = cast(creature(alice, "Flying\nMorph {G}", { zone: "hand", size: [5, 5], cost: "{6}" }), {
    using: "morph",
    mana: "{3}",
  });
  is([size(it), it.has("flying"), it.manaValue, it.is("Elf")], ["2/2", false, 0, false]);
  spending(alice, "{G}", () => alice.turnFaceUp(it));
  is([size(it), it.has("flying"), game.stack.length], ["5/5", true, 0]);
});

keyword("megamorph", "it turns face up with a counter", ({ alice }) => {
  const it = cast(creature(alice, "Megamorph {G}", { zone: "hand", size: [5, 5], cost: "{6}" }), { mana: "{3}" });
  is(size(it), "2/2");
  spending(alice, "{G}", () => alice.turnFaceUp(it));
  is(size(it), "6/6");
});

keyword("disguise", "it has ward only while face down", ({ alice, bob }) => {
  const it = cast(creature(alice, "Disguise {G}", { zone: "hand", size: [5, 5], cost: "{6}" }), { mana: "{3}" });
  cast(spell(bob, "Destroy target creature."), { targets: [it] });
  is([it.zone, size(it)], ["battlefield", "2/2"]);
  spending(alice, "{G}", () => alice.turnFaceUp(it));
  is([size(it), it.has("ward")], ["5/5", false]);
});
