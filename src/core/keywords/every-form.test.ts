/** Every keyword ability as printed, granted, held twice and copied. `testing/trial.ts` says how a row is played. */

import { it, expect as verify } from "vitest";
import { KEYWORD_RULES } from "../../cards/index.ts";
import { count } from "../testing/kit.ts";
import {
  activate,
  activated,
  after,
  attack,
  attackBeside,
  blockWith,
  buried,
  canBlock,
  castNextTurn,
  castSpell,
  destroy,
  endStep,
  enter,
  exiled,
  fight,
  gained,
  held,
  hit,
  host,
  hostName,
  hostPower,
  hurt,
  isBlockable,
  isTargetable,
  lost,
  made,
  offersBand,
  poison,
  power,
  several,
  spent,
  stock,
  tramples,
  unblocked,
  upkeep,
  zone,
} from "./testing/scenes.ts";
import { tryKeyword as test, tried } from "./testing/trial.ts";

const AURA = "Enchantment — Aura";
const EQUIPMENT = "Artifact — Equipment";
const VEHICLE = "Artifact — Vehicle";
const BACK = { layout: "transform", type: "Creature — Spirit", text: "" } as const;
const HALF = { layout: "split", type: "Instant", text: "You gain 2 life." } as const;

test("702.9b, 702.9c flying: a lone 3/3 with no abilities can't block it", {
  text: "Flying",
  read: isBlockable,
  once: false,
});
test("702.13b, 702.13c intimidate: a lone 3/3 with no abilities can't block it", {
  text: "Intimidate",
  read: isBlockable,
  once: false,
});
test("702.28b, 702.28c shadow: a lone 3/3 with no abilities can't block it", {
  text: "Shadow",
  read: isBlockable,
  once: false,
});
test("702.31b, 702.31c horsemanship: a lone 3/3 with no abilities can't block it", {
  text: "Horsemanship",
  read: isBlockable,
  once: false,
});
test("702.36b, 702.36c fear: a lone 3/3 with no abilities can't block it", {
  text: "Fear",
  read: isBlockable,
  once: false,
});
test("702.111b, 702.111c menace: a lone 3/3 with no abilities can't block it", {
  text: "Menace",
  read: isBlockable,
  once: false,
});
test("702.118b, 702.118c skulk: a lone 3/3 with no abilities can't block it", {
  text: "Skulk",
  read: isBlockable,
  once: false,
});
test("702.14a, 702.14c, 702.14e landwalk: it can't be blocked by a player with such a land", {
  text: "Nonbasic landwalk",
  before: (s) => s.bob.permanent("Land"),
  read: isBlockable,
  once: false,
});
test("702.17b, 702.17c reach: it can block a flyer", { text: "Reach", read: (s) => canBlock(s, "Flying"), once: true });
test("702.3b, 702.3c defender: it can't attack", {
  text: "Defender",
  read: (s) => s.game.isLegal(() => attack(s)),
  once: false,
});
test("702.10b, 702.10d haste: it attacks at once", {
  text: "Haste",
  read: (s) => s.game.isLegal(() => s.alice.attack(s.it)),
  once: true,
});
test("702.20b, 702.20c vigilance: it stays untapped", {
  text: "Vigilance",
  read: after(attack, (s) => s.it.tapped),
  once: false,
});
test("702.11b, 702.11h hexproof: an opponent can't target it", { text: "Hexproof", read: isTargetable, once: false });
test("702.18a, 702.18b shroud: it can't be targeted", { text: "Shroud", read: isTargetable, once: false });
test("702.16a, 702.16b, 702.16m protection: such a spell can't target it", {
  text: "Protection from instants",
  read: isTargetable,
  once: false,
});
test("702.21a ward: each asks its price", {
  text: "Ward—Pay 2 life.",
  read: after((s) => s.run(() => s.bob.cast(s.bob.spell("Tap target creature."), { targets: [s.it] })), lost),
  once: 2,
  twice: 4,
});
test("702.12b, 702.12c indestructible: it isn't destroyed", {
  text: "Indestructible",
  read: after(destroy, zone),
  once: "battlefield",
});
test("702.2b, 702.2f deathtouch: any damage destroys", {
  text: "Deathtouch",
  read: (s) => fight(s, "0/9").zone,
  once: "graveyard",
});
test("702.4b, 702.4e double strike: it deals damage twice, and no more", {
  text: "Double strike",
  read: after(hit, lost),
  once: 4,
});
test("702.7b, 702.7d first strike: it kills its blocker first", {
  text: "First strike",
  read: after((s) => fight(s, "2/2"), zone),
  once: "battlefield",
});
test("702.15b, 702.15f lifelink: its damage gains that much life, once", {
  text: "Lifelink",
  read: after(hit, gained),
  once: 2,
});
test("702.19b, 702.19g trample: damage can go past the blocker", {
  text: "Trample",
  read: (s) => tramples(s, s.bob),
  once: 1,
});
test("702.19c, 702.19g trample over planeswalkers: damage can go past the planeswalker", {
  text: "Trample over planeswalkers",
  read: (s) => tramples(s, s.bob.permanent("Planeswalker — Jace", "", { loyalty: 1 })),
  once: 1,
});
test("702.80a, 702.80d wither: its damage is that many counters", {
  text: "Wither",
  read: (s) => fight(s, "0/9").counters("-1/-1"),
  once: 2,
});
test("702.90b, 702.90f infect: its damage is that much poison", { text: "Infect", read: after(hit, poison), once: 2 });
test("702.164a, 702.164c toxic: the values add up", { text: "Toxic 3", read: after(hit, poison), once: 3, twice: 6 });
test("702.70a, 702.70b poisonous: each gives its poison", {
  text: "Poisonous 3",
  read: after(hit, poison),
  once: 3,
  twice: 6,
});
test("702.115a, 702.115b ingest: each exiles a card", {
  text: "Ingest",
  read: after(hit, (s) => s.bob.cards("exile").length),
  once: 1,
  twice: 2,
});
test("702.112a, 702.112c renown: only the first gives counters", {
  text: "Renown 2",
  read: after(hit, power),
  once: 4,
});
test("702.64a, 702.64c absorb: each prevents its share", {
  text: "Absorb 1",
  read: (s) => {
    s.it.addCounters("+1/+1", 5);
    s.alice.effect("~ deals 3 damage to target creature.", s.it);
    return s.it.damage;
  },
  once: 2,
  twice: 1,
});
test("702.23a, 702.23c rampage: each counts the second blocker", {
  text: "Rampage 2",
  read: after((s) => blockWith(s, "0/9", "0/9"), power),
  once: 4,
  twice: 6,
});
test("702.25a, 702.25b flanking: each shrinks the blocker", {
  text: "Flanking",
  read: (s) => fight(s, "0/9").toughness,
  once: 8,
  twice: 7,
});
test("702.45a, 702.45b bushido: each makes it grow", {
  text: "Bushido 1",
  read: after((s) => fight(s, "0/9"), power),
  once: 3,
  twice: 4,
});
test("702.130a, 702.130b afflict: each costs life", {
  text: "Afflict 3",
  read: after((s) => fight(s, "0/9"), lost),
  once: 3,
  twice: 6,
});
test("702.68a, 702.68b frenzy: each makes it grow", { text: "Frenzy 1", read: after(hit, lost), once: 3, twice: 4 });
test("702.83a exalted: each makes it grow", { text: "Exalted", read: after(attack, power), once: 3, twice: 4 });
test("702.91a, 702.91b battle cry: each strengthens the others", {
  text: "Battle cry",
  read: (s) => attackBeside(s, "1/1").power,
  once: 2,
  twice: 3,
});
test("702.134a, 702.134b mentor: each gives a counter", {
  text: "Mentor",
  read: (s) => attackBeside(s, "0/1").power,
  once: 1,
  twice: 2,
});
test("702.149a, 702.149b training: each gives a counter", {
  text: "Training",
  read: after((s) => attackBeside(s, "9/9"), power),
  once: 3,
  twice: 4,
});
test("702.105a, 702.105b dethrone: each gives a counter", {
  text: "Dethrone",
  read: after(attack, power),
  once: 3,
  twice: 4,
});
test("702.121a, 702.121b melee: each makes it grow", { text: "Melee", read: after(attack, power), once: 3, twice: 4 });
test("702.86a, 702.86b annihilator: each takes a permanent", {
  text: "Annihilator 1",
  before: (s) => several(3, () => s.bob.permanent("Land")),
  read: after(attack, (s) => s.bob.cards("graveyard").length),
  once: 1,
  twice: 2,
});
test("702.39a, 702.39b provoke: each triggers", {
  text: "Provoke",
  read: (s) => {
    s.bob.creature();
    s.it.summoningSick = false;
    s.alice.attack(s.it);
    return s.game.stack.length;
  },
  once: 1,
  twice: 2,
});
test("702.116a, 702.116b myriad: each makes a copy", {
  text: "Myriad",
  players: 3,
  read: after(attack, made),
  once: 1,
  twice: 2,
});
test("702.181a mobilize: each makes Warriors", { text: "Mobilize 2", read: after(attack, made), once: 2, twice: 4 });
test("702.189a firebending: each adds mana", {
  text: "Firebending 1",
  read: after(attack, (s) => s.alice.manaPool),
  once: "{R}",
  twice: "{R}{R}",
});
test("702.154a, 702.154b, 702.154d enlist: each borrows one creature's power", {
  text: "Enlist",
  before: (s) => several(2, () => s.alice.creature("3/3")),
  read: after(attack, power),
  once: 5,
  twice: 8,
});
test("702.147a decayed: it can't block", { text: "Decayed", read: (s) => canBlock(s, ""), once: false });
test("702.98a unleash: each offers a counter", { text: "Unleash", read: power, once: 3, twice: 4 });
test("702.136a, 702.136b riot: each offers a counter", { text: "Riot", read: power, once: 3, twice: 4 });
test("702.54a, 702.54c bloodthirst: each gives counters", {
  text: "Bloodthirst 2",
  before: hurt,
  read: power,
  once: 4,
  twice: 6,
});
test("702.82a devour: each eats for itself", {
  text: "Devour 2",
  before: (s) => several(2, () => s.alice.creature()),
  read: power,
  once: 4,
  twice: 6,
});
test("702.123a, 702.123b fabricate: each gives counters", { text: "Fabricate 2", read: power, once: 4, twice: 6 });
test("702.58a, 702.58b graft: each gives counters", { text: "Graft 2", read: power, once: 4, twice: 6 });
test("702.43a, 702.43b modular: each gives counters", { text: "Modular 2", read: power, once: 4, twice: 6 });
test("702.44a, 702.44d sunburst: each counts the colors", {
  text: "Sunburst",
  cost: "{W}{U}",
  read: power,
  once: 4,
  twice: 6,
});
test("702.104a tribute: each is offered", { text: "Tribute 2", read: power, once: 4, twice: 6 });
test("702.156a ravenous: each gives X counters", {
  text: "Ravenous",
  cost: "{X}",
  how: { x: 3 },
  read: power,
  once: 5,
  twice: 8,
});
test("702.32a fading: each gives counters", {
  text: "Fading 2",
  read: (s) => s.it.counters("fade"),
  once: 2,
  twice: 4,
});
test("702.63a, 702.63c vanishing: each gives counters, and takes one", {
  text: "Vanishing 3",
  read: after(upkeep, (s) => s.it.counters("time")),
  once: 2,
  twice: 4,
});
test("702.30a echo: each is owed", { text: "Echo—Pay 2 life.", read: after(upkeep, gained), once: -2, twice: -4 });
test("702.24a, 702.24b cumulative upkeep: each adds an age counter", {
  text: "Cumulative upkeep—Pay 1 life.",
  read: after(upkeep, gained),
  once: -1,
  twice: -3,
});
test("702.26a, 702.26p phasing: it phases out", {
  text: "Phasing",
  read: after(upkeep, (s) => s.it.phasedOut),
  once: true,
});
test("702.100a, 702.100d evolve: each compares for itself", {
  text: "Evolve",
  read: after((s) => enter(s, "9/9"), power),
  once: 3,
  twice: 4,
});
test("702.95a, 702.95b soulbond: it pairs", {
  text: "Soulbond\nAs long as ~ is paired with another creature, both creatures have flying.",
  read: (s) => enter(s, "1/1").has("flying"),
  once: true,
});
test("702.110a exploit: each offers a sacrifice", {
  text: "Exploit",
  before: (s) => several(2, () => s.alice.creature()),
  read: buried,
  once: 1,
  twice: 2,
});
test("702.75a hideaway: each hides a card", {
  text: "Hideaway 2",
  read: (s) => s.alice.cards("library").length,
  once: 19,
  twice: 18,
});
test("702.92a living weapon: each makes a token", {
  text: "Living weapon\nCreatures you control get +1/+1.",
  type: EQUIPMENT,
  read: made,
  once: 1,
  twice: 2,
});
test("702.163a for mirrodin!: each makes a token", {
  text: "For Mirrodin!\nCreatures you control get +1/+1.",
  type: EQUIPMENT,
  read: made,
  once: 1,
  twice: 2,
});
test("702.182a job select: each makes a token", {
  text: "Job select\nCreatures you control get +1/+1.",
  type: EQUIPMENT,
  read: made,
  once: 1,
  twice: 2,
});
test("702.79a persist: it returns once", {
  text: "Persist",
  read: after(destroy, (s) => s.it.counters("-1/-1")),
  once: 1,
});
test("702.93a undying: it returns once", {
  text: "Undying",
  read: after(destroy, (s) => s.it.counters("+1/+1")),
  once: 1,
});
test("702.135a, 702.135b afterlife: each leaves Spirits", {
  text: "Afterlife 2",
  read: after(destroy, made),
  once: 2,
  twice: 4,
});
test("702.46a, 702.46b soulshift: each triggers", {
  text: "Soulshift 1",
  read: (s) => {
    s.alice.creature("1/1 Spirit", "", { zone: "graveyard" });
    s.it.destroy();
    return s.game.stack.length;
  },
  once: 1,
  twice: 2,
});
test("702.55a haunt: it is exiled when it dies", {
  text: "Haunt",
  before: (s) => s.bob.creature(),
  read: after(destroy, zone),
  once: "exile",
});
test("702.108a, 702.108b prowess: each makes it grow", {
  text: "Prowess",
  read: after(castSpell, power),
  once: 3,
  twice: 4,
});
test("702.101a, 702.101b extort: each drains", { text: "Extort", read: after(castSpell, lost), once: 1, twice: 2 });
test("702.73a changeling: it is every type, unless it comes too late for the layer of types", {
  text: "Changeling",
  read: (s) => s.it.is("Goblin"),
  once: true,
  granted: false,
});
test("702.114a devoid: it is colorless, unless it comes too late for the layer of colors", {
  text: "Devoid",
  cost: "{R}",
  read: (s) => s.it.colors.length,
  once: 0,
  granted: 1,
});
test("702.161a living metal: it is a creature, unless it comes too late for the layer of types", {
  text: "Living metal",
  type: VEHICLE,
  read: (s) => s.it.is("creature"),
  once: true,
  granted: false,
});
test("702.131b, 702.131c ascend: it gives the blessing", {
  text: "Ascend",
  before: (s) => several(9, () => s.alice.permanent("Land")),
  read: (s) => s.alice.hasCitysBlessing,
  once: true,
});
test("702.195a, 702.195b storied: it gives the story", {
  text: "Storied\nAs long as you have an enduring story, ~ gets +1/+1.",
  before: (s) => several(3, () => s.alice.permanent("Artifact")),
  read: power,
  once: 3,
});
test("702.179a, 702.179b start your engines!: speed starts at 1", {
  text: "Start your engines!",
  read: (s) => s.alice.speed,
  once: 1,
});
test("702.158a, 702.158c space sculptor: a creature is given a sector", {
  text: "Space sculptor",
  read: (s) => s.it.designations.length,
  once: 1,
});
test("702.155b, 702.155c read ahead: it asks once for a chapter", {
  text: "Read ahead\nI, II, III — You gain 1 life.",
  type: "Enchantment — Saga",
  how: (s) => {
    s.alice.cast(s.it);
    s.game.resolve();
    if (s.game.question) s.alice.choose(2);
  },
  read: (s) => s.it.counters("lore"),
  once: 2,
});
test("702.145d daybound: it makes it day", { text: "Daybound", read: (s) => s.game.dayNight, once: "day" });
test("702.145g nightbound: it makes it night", { text: "Nightbound", read: (s) => s.game.dayNight, once: "night" });
test("702.150a compleated: life paid costs loyalty", {
  text: "Compleated",
  type: "Planeswalker — Jace",
  cost: "{U/P}",
  how: { life: 1 },
  read: (s) => s.it.counters("loyalty"),
  once: 3,
  twice: 1,
});
test("702.5a enchant: the Aura leaves what stops suiting it", {
  text: "Enchant creature",
  type: AURA,
  before: (s) => {
    s.alice.permanent("Land");
    s.alice.creature("2/2", "", { name: "Host" });
  },
  read: (s) => s.it.attachedTo?.name,
  once: "Host",
});
test("702.89a umbra armor: the Aura is destroyed instead", {
  text: "Enchant creature\nUmbra armor",
  type: AURA,
  before: host,
  read: (s) => {
    s.run(() => s.alice.card("Host").destroy());
    return count(s.alice, "Host");
  },
  once: 1,
});
test("702.6a equip: it attaches", {
  text: "Equip {1}",
  type: EQUIPMENT,
  before: host,
  read: activated(hostName),
  once: "Host",
});
test("702.67a, 702.67c fortify: it attaches to a land", {
  text: "Fortify {1}",
  type: "Artifact — Fortification",
  before: (s) => s.alice.permanent("Land"),
  read: activated((s) => s.alice.cards("battlefield").includes(hostName(s) ?? "")),
  once: true,
});
test("702.151a reconfigure: it attaches", {
  text: "Reconfigure {1}",
  type: "Artifact Creature — Equipment Cat",
  before: host,
  read: activated(hostName),
  once: "Host",
});
test("702.122a crew: it becomes a creature", {
  text: "Crew 2",
  type: VEHICLE,
  before: host,
  read: activated((s) => s.it.is("creature")),
  once: true,
});
test("702.171a saddle: it becomes saddled", {
  text: "Saddle 2",
  before: host,
  read: activated((s) => s.it.designations.includes("saddled")),
  once: true,
});
test("702.87a level up: it gets a level counter", {
  text: "Level up {1}",
  read: activated((s) => s.it.counters("level")),
  once: 1,
});
test("702.107a outlast: it gets a counter", { text: "Outlast {1}", read: activated(power), once: 3 });
test("702.71a transfigure: it finds a creature of its mana value", {
  text: "Transfigure {1}",
  before: (s) => s.alice.creature("2/2", "", { name: "Host", zone: "library" }),
  read: activated((s) => count(s.alice, "Host")),
  once: 1,
});
test("702.65a aura swap: it changes places with an Aura in hand", {
  text: "Enchant creature\nAura swap {1}",
  type: AURA,
  before: (s) => {
    host(s);
    s.alice.permanent(AURA, "Enchant creature", { name: "Other", zone: "hand" });
  },
  read: activated((s) => s.alice.card("Other").zone),
  once: "battlefield",
});
test("702.29a cycling: it draws", {
  text: "Cycling {1}",
  zone: "hand",
  how: activate,
  read: held,
  once: 1,
  copiedOnStack: 2,
});
test("702.29e typecycling: it finds a card", {
  text: "Elfcycling {1}",
  zone: "hand",
  how: activate,
  before: stock,
  read: held,
  once: 1,
  copiedOnStack: 2,
});
test("702.53a transmute: it finds a card", {
  text: "Transmute {1}",
  zone: "hand",
  how: activate,
  before: stock,
  read: held,
  once: 1,
  copiedOnStack: 2,
});
test("702.77a reinforce: it gives counters", {
  text: "Reinforce 2—{1}",
  zone: "hand",
  how: activate,
  before: host,
  read: hostPower,
  once: 4,
  copiedOnStack: 6,
});
test("702.97a scavenge: it gives counters", {
  text: "Scavenge {1}",
  zone: "graveyard",
  how: activate,
  before: host,
  read: hostPower,
  once: 4,
  copiedOnStack: 6,
});
test("702.128a embalm: it makes a token", {
  text: "Embalm {1}",
  zone: "graveyard",
  how: activate,
  read: made,
  once: 1,
  copiedOnStack: 2,
});
test("702.129a eternalize: it makes a token", {
  text: "Eternalize {1}",
  zone: "graveyard",
  how: activate,
  read: made,
  once: 1,
  copiedOnStack: 2,
});
test("702.141a encore: it makes a token", {
  text: "Encore {1}",
  zone: "graveyard",
  how: activate,
  read: made,
  once: 1,
  copiedOnStack: 2,
});
test("702.84a unearth: it returns", {
  text: "Unearth {1}",
  zone: "graveyard",
  how: activate,
  read: zone,
  once: "battlefield",
  copiedOnStack: "battlefield",
});
test("702.49a ninjutsu: it enters attacking", {
  text: "Ninjutsu {1}",
  zone: "hand",
  how: activate,
  before: unblocked,
  read: (s) => s.it.attacking,
  once: true,
  copiedOnStack: true,
});
test("702.49d commander ninjutsu: it works from the command zone", {
  text: "Commander ninjutsu {1}",
  zone: "command",
  before: unblocked,
  how: (s) => s.alice.activate(s.it, { ability: 1 }),
  read: (s) => s.it.attacking,
  once: true,
  copiedOnStack: true,
});
test("702.52a dredge: it replaces one draw", {
  text: "Dredge 3",
  zone: "graveyard",
  how: (s) => s.alice.draw(),
  read: buried,
  once: 3,
  copiedOnStack: 3,
});
test("702.8a, 702.8b flash: it is cast in the end step", {
  text: "Flash",
  before: (s) => s.reach("end"),
  read: (s) => count(s.alice, "Subject"),
  once: 1,
  copiedOnStack: 2,
});
test("702.61a, 702.61c split second: it can't be answered", {
  text: "Split second\nYou gain 1 life.",
  type: "Instant",
  how: (s) => {
    s.alice.cast(s.it);
    const answer = s.alice.spell("You gain 5 life.");
    if (s.alice.canCast(answer)) s.alice.cast(answer);
  },
  read: gained,
  once: 1,
  copiedOnStack: 2,
});
test("702.40a, 702.40b storm: each copies it, and a copy has no storm count", {
  text: "Storm\nYou gain 1 life.",
  type: "Instant",
  before: hurt,
  read: gained,
  once: 2,
  twice: 3,
  copiedOnStack: 3,
});
test("702.85a, 702.85c cascade: each finds a card, and a copy finds none", {
  text: "Cascade\nYou gain 1 life.",
  type: "Instant",
  cost: "{2}",
  before: stock,
  read: (s) => count(s.alice, "Stock"),
  once: 1,
  twice: 2,
  copiedOnStack: 1,
});
test("702.60a, 702.60b ripple: each reveals cards", {
  text: "Ripple 2\nYou gain 1 life.",
  type: "Instant",
  read: (s) => s.alice.revealed.length,
  once: 2,
  twice: 4,
  copiedOnStack: 2,
});
test("702.144a demonstrate: each copies it for an opponent too", {
  text: "Demonstrate\nYou gain 1 life.",
  type: "Instant",
  read: lost,
  once: -1,
  twice: -2,
  copiedOnStack: -1,
});
test("702.56a replicate: a payment counts for one of them", {
  text: "Replicate {1}\nYou gain 1 life.",
  type: "Instant",
  how: { paying: { replicate: 2 } },
  read: gained,
  once: 3,
  copiedOnStack: 4,
});
test("702.153a, 702.153b casualty: a payment counts for one of them", {
  text: "Casualty 1\nYou gain 1 life.",
  type: "Instant",
  how: { paying: { casualty: 1 } },
  before: host,
  read: gained,
  once: 2,
  copiedOnStack: 3,
});
test("702.157a, 702.157b squad: a payment counts for one of them, and for a copy", {
  text: "Squad {1}",
  how: { paying: { squad: 2 } },
  read: made,
  once: 2,
  copiedOnStack: 5,
});
test("702.175a, 702.175b offspring: a payment counts for one of them, and for a copy", {
  text: "Offspring {1}",
  how: { paying: { offspring: 1 } },
  read: made,
  once: 1,
  copiedOnStack: 3,
});
test("702.33a, 702.33d, 702.33e kicker: a copy is kicked too, and a granted one isn't linked to the card's text", {
  text: "Kicker {1}\nIf this spell was kicked, you gain 1 life.",
  type: "Instant",
  how: { kicked: true },
  read: gained,
  once: 1,
  granted: 0,
  copiedOnStack: 2,
});
test("702.33c multikicker: it is a kicker", {
  text: "Multikicker {1}\nIf this spell was kicked, you gain 1 life.",
  type: "Instant",
  how: { kicked: 2 },
  read: gained,
  once: 1,
  granted: 0,
  copiedOnStack: 2,
});
test("702.166a, 702.166b, 702.166c bargain: a copy is bargained too, and a granted one isn't linked", {
  text: "Bargain\nIf this spell was bargained, you gain 1 life.",
  type: "Instant",
  how: { paying: { bargain: 1 } },
  before: (s) => s.alice.permanent("Artifact"),
  read: gained,
  once: 1,
  granted: 0,
  copiedOnStack: 2,
});
test("702.27a buyback: only the card returns", {
  text: "Buyback {1}\nYou gain 1 life.",
  type: "Instant",
  how: { paying: { buyback: 1 } },
  read: held,
  once: 1,
  copiedOnStack: 1,
});
test("702.88a, 702.88c rebound: the card is cast once more", {
  text: "Rebound\nYou gain 1 life.",
  type: "Instant",
  read: after(upkeep, gained),
  once: 2,
  copiedOnStack: 4,
});
test("702.50a, 702.50b epic: each copies it every upkeep, and the copies have it only if granted", {
  text: "Epic\nYou gain 1 life.",
  type: "Instant",
  read: after((s) => several(2, () => upkeep(s)), gained),
  once: 3,
  granted: 4,
  twice: 5,
  copiedOnStack: 6,
});
test("702.192a paradigm: only the first of its name comes back each turn", {
  text: "Paradigm\nYou gain 1 life.",
  type: "Instant",
  read: after((s) => s.reach("precombat main"), gained),
  once: 2,
  copiedOnStack: 4,
});
test("702.99a, 702.99b cipher: a hit casts a copy, and a copy is never encoded", {
  text: "Cipher\nYou gain 1 life.",
  type: "Instant",
  before: host,
  read: (s) => {
    s.run(() => s.alice.attack(s.alice.card("Host")));
    s.reach("end of combat");
    return gained(s);
  },
  once: 2,
  twice: 3,
  copiedOnStack: 3,
});
test("702.41a, 702.41b affinity: each takes mana off", {
  text: "Affinity for creatures\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    host(s);
    s.alice.addMana("{9}");
  },
  read: spent,
  once: 4,
  copiedOnStack: 4,
  twice: 3,
});
test("702.125a, 702.125c undaunted: each takes mana off", {
  text: "Undaunted\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    s.alice.addMana("{9}");
  },
  read: spent,
  once: 4,
  copiedOnStack: 4,
  twice: 3,
});
test("702.51a, 702.51d convoke: a creature pays for one mana", {
  text: "Convoke\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    host(s);
    s.alice.addMana("{9}");
  },
  how: (s) => s.alice.cast(s.it, { helpers: [s.alice.card("Host")] }),
  read: spent,
  once: 4,
  copiedOnStack: 4,
});
test("702.126a, 702.126c improvise: an artifact pays for one mana", {
  text: "Improvise\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    s.alice.permanent("Artifact", "", { name: "Host" });
    s.alice.addMana("{9}");
  },
  how: (s) => s.alice.cast(s.it, { helpers: [s.alice.card("Host")] }),
  read: spent,
  once: 4,
  copiedOnStack: 4,
});
test("702.66a, 702.66c delve: a card pays for one mana", {
  text: "Delve\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    s.alice.creature("2/2", "", { name: "Host", zone: "graveyard" });
    s.alice.addMana("{9}");
  },
  how: (s) => s.alice.cast(s.it, { helpers: [s.alice.card("Host", "graveyard")] }),
  read: spent,
  once: 4,
  copiedOnStack: 4,
});
test("702.132a assist: another player pays some", {
  text: "Assist\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    s.alice.addMana("{9}");
  },
  how: (s) => {
    s.alice.cast(s.it);
    if (!s.game.question) return;
    s.alice.choose(s.bob);
    s.bob.choose(1);
  },
  read: spent,
  once: 4,
  copiedOnStack: 4,
});
test("702.119a emerge: the creature's mana value comes off", {
  text: "Emerge {4}\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    s.alice.creature("2/2", "", { cost: "{3}" });
    s.alice.addMana("{9}");
  },
  how: { using: "emerge" },
  read: spent,
  once: 1,
  copiedOnStack: 1,
});
test("702.117a surge: it has its other cost", {
  text: "Surge {1}\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    hurt(s);
    s.alice.addMana("{9}");
  },
  how: { using: "surge" },
  read: spent,
  once: 1,
  copiedOnStack: 1,
});
test("702.137a spectacle: it has its other cost", {
  text: "Spectacle {1}\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    hurt(s);
    s.alice.addMana("{9}");
  },
  how: { using: "spectacle" },
  read: spent,
  once: 1,
  copiedOnStack: 1,
});
test("702.180a, 702.180b harmonize: the creature's power comes off", {
  text: "Harmonize {3}\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    host(s);
    s.alice.addMana("{9}");
  },
  zone: "graveyard",
  read: spent,
  once: 1,
  copiedOnStack: 1,
});
test("702.138a escape: it is cast from the graveyard", {
  text: "Escape—{1}, Pay 1 life.\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    s.alice.addMana("{9}");
  },
  zone: "graveyard",
  read: spent,
  once: 1,
  copiedOnStack: 1,
});
test("702.187b mayhem: it is cast once discarded", {
  text: "Mayhem {1}\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    s.alice.effect("Discard your hand.");
    s.alice.addMana("{9}");
  },
  read: spent,
  once: 1,
  copiedOnStack: 1,
});
test("702.34a flashback: only the card is exiled", {
  text: "Flashback {1}\nYou gain 1 life.",
  type: "Instant",
  zone: "graveyard",
  read: exiled,
  once: 1,
  copiedOnStack: 1,
});
test("702.196a beam me up: only the card is exiled", {
  text: "Beam me up {1}\nYou gain 1 life.",
  type: "Instant",
  before: host,
  zone: "graveyard",
  read: exiled,
  once: 1,
  copiedOnStack: 1,
});
test("702.133a jump-start: only the card is exiled", {
  text: "Jump-start\nYou gain 1 life.",
  type: "Instant",
  before: (s) => s.alice.put("hand", "Wastes"),
  zone: "graveyard",
  read: exiled,
  once: 1,
  copiedOnStack: 1,
});
test("702.81a retrace: one land pays for it", {
  text: "Retrace\nYou gain 1 life.",
  type: "Instant",
  before: (s) => several(2, () => s.alice.put("hand", "Wastes")),
  zone: "graveyard",
  read: held,
  once: 1,
  copiedOnStack: 1,
});
test("702.127a aftermath: only the card is exiled", {
  text: "Aftermath\nYou gain 1 life.",
  type: "Instant",
  back: HALF,
  how: { face: "Subject" },
  zone: "graveyard",
  read: exiled,
  once: 1,
  copiedOnStack: 1,
});
test("702.102a, 702.102d fuse: both halves resolve", {
  text: "You gain 1 life.\nFuse",
  type: "Instant",
  back: { ...HALF, text: "You gain 2 life.\nFuse" },
  how: { using: "fuse" },
  read: gained,
  once: 3,
  copiedOnStack: 6,
});
test("702.42a entwine: one payment chooses every mode", {
  text: "Choose one —\n• You gain 1 life.\n• You gain 2 life.\nEntwine—Pay 1 life.",
  type: "Instant",
  how: { modes: [0, 1] },
  read: gained,
  once: 2,
  copiedOnStack: 5,
});
test("702.120a escalate: each is paid for the second mode", {
  text: "Escalate—Pay 1 life.\nChoose one or both —\n• You gain 1 life.\n• You gain 2 life.",
  type: "Instant",
  how: { modes: [0, 1] },
  read: gained,
  once: 2,
  twice: 1,
  copiedOnStack: 5,
});
test("702.96a, 702.96b overload: a copy is overloaded too", {
  text: "Put a +1/+1 counter on target creature.\nOverload {1}",
  type: "Instant",
  before: host,
  how: { using: "overload" },
  read: hostPower,
  once: 3,
  copiedOnStack: 4,
});
test("702.47a, 702.47b splice: the card is spliced once", {
  text: "You gain 1 life.\nSplice onto Arcane {1}",
  type: "Instant",
  how: (s) => s.alice.cast(s.alice.spell("You gain 2 life.", { type: "Instant — Arcane" })),
  read: gained,
  once: 3,
  copiedOnStack: 3,
});
test("702.74a evoke: it is sacrificed, and so is a copy", {
  text: "Evoke {1}\nWhen ~ dies, you gain 1 life.",
  how: { using: "evoke" },
  read: gained,
  once: 1,
  copiedOnStack: 2,
});
test("702.109a dash: it leaves at the end step, and so does a copy", {
  text: "Dash {1}\nWhen ~ leaves the battlefield, you gain 1 life.",
  how: { using: "dash" },
  read: after(endStep, gained),
  once: 1,
  copiedOnStack: 2,
});
test("702.185a warp: it leaves at the end step, and so does a copy", {
  text: "Warp {1}\nWhen ~ leaves the battlefield, you gain 1 life.",
  how: { using: "warp" },
  read: after(endStep, gained),
  once: 1,
  copiedOnStack: 2,
});
test("702.152a, 702.152b blitz: only the one that was paid draws", {
  text: "Blitz {1}",
  how: { using: "blitz" },
  read: after(endStep, held),
  once: 1,
  copiedOnStack: 2,
});
test("702.103a, 702.103b, 702.103c bestow: a copy is an Aura too", {
  text: "Bestow {1}\nEnchanted creature gets +1/+1.",
  type: "Enchantment Creature — Elf",
  before: host,
  how: { using: "bestow" },
  read: hostPower,
  once: 3,
  copiedOnStack: 4,
});
test("702.190a, 702.190b sneak: it enters attacking, and so does a copy", {
  text: "Sneak {1}",
  before: unblocked,
  how: { using: "sneak" },
  read: after((s) => s.reach("end of combat"), lost),
  once: 2,
  copiedOnStack: 4,
});
test("702.146a, 702.146b disturb: it enters transformed", {
  text: "Disturb {1}",
  back: BACK,
  zone: "graveyard",
  read: (s) => count(s.alice, "Reverse"),
  once: 1,
  copiedOnStack: 2,
});
test("702.162a more than meets the eye: it enters converted", {
  text: "More Than Meets the Eye {1}",
  back: BACK,
  how: { using: "more than meets the eye" },
  read: (s) => count(s.alice, "Reverse"),
  once: 1,
  copiedOnStack: 2,
});
test("702.37a, 702.37e morph: it is cast face down, and turned up", {
  text: "Morph {1}",
  how: { using: "morph" },
  read: after((s) => s.run(() => s.alice.turnFaceUp(s.it)), power),
  once: 2,
  copiedOnStack: 2,
});
test("702.37b megamorph: it is cast face down, and turned up", {
  text: "Megamorph {1}",
  how: { using: "megamorph" },
  read: after((s) => s.run(() => s.alice.turnFaceUp(s.it)), power),
  once: 3,
  copiedOnStack: 3,
});
test("702.168a, 702.168d disguise: it is cast face down, and turned up", {
  text: "Disguise {1}",
  how: { using: "disguise" },
  read: after((s) => s.run(() => s.alice.turnFaceUp(s.it)), power),
  once: 2,
  copiedOnStack: 2,
});
test("702.35a, 702.35b madness: it is cast once as it is discarded", {
  text: "Madness {1}\nYou gain 1 life.",
  type: "Instant",
  how: (s) => s.alice.cast(s.alice.spell("Discard your hand.")),
  read: gained,
  once: 1,
  copiedOnStack: 2,
});
test("702.94a miracle: it is cast once as it is drawn", {
  text: "Miracle {1}\nYou gain 1 life.",
  type: "Instant",
  zone: "library",
  how: (s) => s.alice.draw(),
  read: gained,
  once: 1,
  copiedOnStack: 2,
});
test("702.62a suspend: each takes a counter off", {
  text: "Suspend 3—{1}\nYou gain 1 life.",
  type: "Instant",
  how: (s) => s.alice.use(s.it, "suspend"),
  read: after(upkeep, (s) => s.it.counters("time")),
  once: 2,
  twice: 1,
  copiedOnStack: 2,
});
test("702.143a, 702.143b foretell: it is cast on a later turn", {
  text: "Foretell {1}\nYou gain 1 life.",
  type: "Instant",
  how: (s) => s.alice.use(s.it, "foretell"),
  read: after(castNextTurn, gained),
  once: 1,
  copiedOnStack: 2,
});
test("702.170a, 702.170b, 702.170d plot: it is cast on a later turn", {
  text: "Plot {1}\nYou gain 1 life.",
  type: "Instant",
  how: (s) => s.alice.use(s.it, "plot"),
  read: after(castNextTurn, gained),
  once: 1,
  copiedOnStack: 2,
});

test("702.167a craft: it returns transformed, if it has a back", {
  text: "Craft with creature {1}",
  type: "Artifact",
  back: BACK,
  before: host,
  read: activated((s) => s.it.name),
  once: "Reverse",
  copied: "Mimic",
});
test("702.48a, 702.48b offering: the creature's cost comes off", {
  text: "Elf offering\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    s.alice.creature("2/2", "", { cost: "{3}" });
    s.alice.addMana("{9}");
  },
  how: { using: "offering" },
  read: spent,
  once: 2,
  copiedOnStack: 2,
});

test("702.78a, 702.78b conspire: a payment counts for one of them", {
  text: "Conspire\nYou gain 1 life.",
  type: "Instant",
  cost: "{R}",
  how: { paying: { conspire: 1 } },
  before: (s) => several(2, () => s.alice.creature("2/2", "", { cost: "{R}" })),
  read: gained,
  once: 2,
  copiedOnStack: 3,
});
test("702.69a, 702.69b gravestorm: each copies it", {
  text: "Gravestorm\nYou gain 1 life.",
  type: "Instant",
  before: (s) => host(s).destroy(),
  read: gained,
  once: 2,
  twice: 3,
  copiedOnStack: 3,
});
test("702.191a, 702.191b increment: each gives a counter", {
  text: "Increment",
  read: after((s) => s.run(() => s.alice.cast(s.alice.spell("Draw a card.", { cost: "{5}" }))), power),
  once: 3,
  twice: 4,
});
test("702.184a station: it gets charge counters", {
  text: "Station",
  type: "Artifact — Spacecraft",
  before: host,
  read: activated((s) => s.it.counters("charge")),
  once: 2,
});
test("702.38a, 702.38b amplify: each counts the revealed cards", {
  text: "Amplify 2",
  before: (s) => s.alice.creature("2/2", "", { zone: "hand" }),
  read: power,
  once: 4,
  twice: 6,
});
test("702.194a teamwork: a copy was cast using it too", {
  text: "Teamwork 2\nIf this spell was cast using teamwork, you gain 1 life.",
  type: "Instant",
  how: { paying: { teamwork: 1 } },
  before: host,
  read: gained,
  once: 1,
  copiedOnStack: 2,
});
test("702.148a cleave: a copy is cloven too", {
  text: "Cleave {1}\nPut a +1/+1 counter on each creature [with flying].",
  type: "Instant",
  before: host,
  how: { using: "cleave" },
  read: hostPower,
  once: 3,
  copiedOnStack: 4,
});
test("702.173a freerunning: it has its other cost", {
  text: "Freerunning {1}\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    s.alice.playCombat(s.alice.creature("1/1 Assassin"));
    s.alice.addMana("{9}");
  },
  how: { using: "freerunning" },
  read: spent,
  once: 1,
  copiedOnStack: 1,
});
test("702.76a prowl: it has its other cost", {
  text: "Prowl {1}\nYou gain 1 life.",
  type: "Kindred Instant — Rogue",
  before: (s) => s.alice.playCombat(s.alice.creature("1/1 Rogue")),
  how: { using: "prowl" },
  read: gained,
  once: 1,
  copiedOnStack: 2,
});
test("702.188a web-slinging: it has its other cost", {
  text: "Web-slinging {1}\nYou gain 1 life.",
  type: "Instant",
  cost: "{5}",
  before: (s) => {
    host(s).tapped = true;
    s.alice.addMana("{9}");
  },
  how: { using: "web-slinging" },
  read: spent,
  once: 1,
  copiedOnStack: 1,
});
test("702.176a impending: only the one that was paid gives counters", {
  text: "Impending 3—{1}",
  type: "Enchantment Creature — Avatar",
  how: { using: "impending" },
  read: after(endStep, (s) => s.it.counters("time")),
  once: 2,
  copiedOnStack: 2,
});
test("702.59a recover: it returns", {
  text: "Recover {1}",
  zone: "graveyard",
  how: (s) => host(s).destroy(),
  read: zone,
  once: "hand",
  copiedOnStack: "hand",
});
test("702.72a champion: each exiles a creature", {
  text: "Champion a Goblin",
  before: (s) => several(2, () => s.alice.creature("1/1 Goblin", "", { name: "Goblin" })),
  read: (s) => count(s.alice, "Goblin"),
  once: 1,
  twice: 0,
});
test("702.124j partner with: each finds a card", {
  text: "Partner with Stock",
  before: stock,
  read: held,
  once: 1,
  twice: 2,
});

test("702.140a mutate: it merges with a creature, and so does a copy", {
  text: "Mutate {1}\nWhenever ~ mutates, you gain 1 life.",
  before: host,
  how: { using: "mutate" },
  read: gained,
  once: 1,
  copiedOnStack: 3,
});

it("every keyword has a row in this table", () => {
  verify(Object.keys(KEYWORD_RULES).filter((keyword) => !tried.has(keyword))).toEqual([]);
});

test("702.22a, 702.22m banding: it may attack in a band", {
  text: "Banding",
  read: offersBand,
  once: true,
});
test("702.22c, 702.22m bands with other: it may attack in a band with such a creature", {
  text: "Bands with other creatures",
  read: offersBand,
  once: true,
});
