import {
  AURA,
  activate,
  cast,
  creature,
  defineFaces,
  EQUIPMENT,
  effect,
  GAIN,
  illegal,
  is,
  keyword,
  nextUpkeep,
  permanent,
  size,
  spell,
} from "./testing/kit.ts";

function werewolf(more = "") {
  const stats = { typeLine: "Creature — Werewolf", power: "2", toughness: "2" };
  const day = { ...stats, name: "Day Walker", manaCost: "{0}", text: `${more}Daybound` };
  return defineFaces("transform", day, { ...stats, name: "Night Runner", text: "Nightbound" });
}

keyword("changeling", "it has every creature type in every zone, and no other subtype", ({ alice }) => {
  const it = creature(alice, "Changeling", { zone: "graveyard" });
  is([it.is("Goblin"), it.is("Wall"), it.is("Forest")], [true, true, false]);
});

keyword("devoid", "it is colorless in every zone", ({ alice }) => {
  is(creature(alice, "Devoid", { zone: "hand", cost: "{R}" }).colors, []);
});

keyword("enchant", "it limits the target, and what the Aura can stay on", ({ alice, bob }) => {
  const [own, theirs] = [creature(alice), creature(bob)];
  const it = permanent(alice, AURA, "Enchant creature you control", { zone: "hand" });
  illegal(() => cast(it, { targets: [theirs] }));
  is(cast(it, { targets: [own] }).attachedTo, own);
  cast(spell(bob, "Gain control of target creature."), { targets: [own] });
  is(it.zone, "graveyard");
});

keyword("equip", "it attaches to its controller's creature, as a sorcery", ({ game, alice, bob }) => {
  const [own, theirs, it] = [creature(alice), creature(bob), permanent(alice, EQUIPMENT, "Equip {2}")];
  illegal(() => activate(it, { mana: "{2}", targets: [theirs] }));
  is(activate(it, { mana: "{2}", targets: [own] }).attachedTo, own);
  game.advanceTo("end");
  illegal(() => activate(it, { mana: "{2}", targets: [own] }));
});

keyword("reconfigure", "it isn't a creature while attached", ({ alice }) => {
  const [host, it] = [
    creature(alice),
    creature(alice, "Reconfigure {1}", { type: "Artifact Creature — Equipment Cat" }),
  ];
  illegal(() => activate(it, { ability: 1, mana: "{1}" }));
  activate(it, { ability: 0, mana: "{1}", targets: [host] });
  is([it.attachedTo, it.is("creature")], [host, false]);
  activate(it, { ability: 1, mana: "{1}" });
  is([it.attachedTo, it.is("creature")], [undefined, true]);
});

keyword("level up", "it adds a level counter, as a sorcery", ({ game, alice }) => {
  const it = creature(alice, "Level up {1}\nLEVEL 1-2\n3/3\nLEVEL 3+\n5/5\nFlying");
  is([activate(it, { mana: "{1}" }).counters("level"), size(it)], [1, "3/3"]);
  game.advanceTo("end");
  illegal(() => activate(it, { mana: "{1}" }));
});

keyword("outlast", "it taps for a counter, as a sorcery", ({ game, alice }) => {
  const [it, late] = [activate(creature(alice, "Outlast {1}"), { mana: "{1}" }), creature(alice, "Outlast {0}")];
  is([size(it), it.tapped], ["3/3", true]);
  game.advanceTo("end");
  illegal(() => activate(late));
});

keyword("cycling", "it is discarded to draw, only from the hand", ({ alice }) => {
  illegal(() => activate(creature(alice, "Cycling {0}")));
  const it = activate(creature(alice, "Cycling {2}", { zone: "hand" }), { mana: "{2}" });
  is([it.zone, alice.cards("hand")], ["graveyard", ["Wastes"]]);
});

keyword("typecycling", "it finds a card of that type instead of drawing", ({ alice }) => {
  const swamp = permanent(alice, "Land — Swamp", "", { zone: "library" });
  const forest = permanent(alice, "Land — Forest", "", { zone: "library" });
  const it = activate(creature(alice, "Swampcycling {2}", { zone: "hand" }), { mana: "{2}" });
  illegal(() => alice.choose([forest]));
  alice.choose([swamp]);
  is([it.zone, alice.cards("hand")], ["graveyard", [swamp.name]]);
});

keyword("transmute", "it finds a card of the same mana value", ({ alice }) => {
  const [same, less] = [
    creature(alice, "", { zone: "library", cost: "{1}{G}" }),
    creature(alice, "", { zone: "library", cost: "{1}" }),
  ];
  const it = activate(creature(alice, "Transmute {3}", { zone: "hand", cost: "{2}" }), { mana: "{3}" });
  illegal(() => alice.choose([less]));
  alice.choose([same]);
  is([it.zone, same.zone], ["graveyard", "hand"]);
});

keyword("reinforce", "it is discarded for counters", ({ alice }) => {
  const other = creature(alice);
  const it = activate(creature(alice, "Reinforce 2—{1}", { zone: "hand" }), { mana: "{1}", targets: [other] });
  is([it.zone, size(other)], ["graveyard", "4/4"]);
});

keyword("ascend", "ten permanents give the city's blessing for good", ({ alice }) => {
  const it = creature(alice, "Ascend\nThis creature has flying as long as you have the city's blessing.");
  for (let lands = 0; lands < 8; lands += 1) alice.put("battlefield", "Wastes");
  effect(GAIN);
  is(it.has("flying"), false);
  alice.play(alice.put("hand", "Wastes"));
  effect("Destroy all lands.");
  is(it.has("flying"), true);
});

keyword("start your engines!", "speed starts at 1, and grows once a turn", ({ alice }) => {
  creature(alice, "Start your engines!");
  effect("Each opponent loses 1 life.");
  effect("Each opponent loses 1 life.");
  effect("You gain life equal to your speed.");
  is(alice.life, 22);
});

keyword("space sculptor", "each creature gets a sector, those of players without one first", ({ game, alice, bob }) => {
  creature(alice, "Space sculptor");
  creature(bob);
  game.resolveAll();
  is([game.question?.player, game.question?.options], [bob, ["alpha sector", "beta sector", "gamma sector"]]);
  bob.choose("beta sector");
  alice.choose("alpha sector");
  game.resolveAll();
  is(game.question, undefined);
});

keyword("daybound", "it makes it day, and transforms after a turn with no spells", ({ game, alice, bob }) => {
  const it = cast(alice.put("hand", werewolf()));
  game.advanceTo("upkeep", bob);
  is(it.name, "Day Walker");
  nextUpkeep();
  is(it.name, "Night Runner");
  is(cast(alice.put("hand", werewolf("Flash\n"))).name, "Night Runner");
});

keyword("nightbound", "it transforms only after a turn with two spells", ({ game, alice, bob }) => {
  const it = alice.put("battlefield", werewolf(), { transformed: true });
  effect("Transform target creature.", it);
  is(it.name, "Night Runner");
  effect(GAIN);
  game.advanceTo("upkeep", bob);
  is(it.name, "Day Walker");
});
