import { editionWords, perEditionWords } from "./edition-words.ts";
import type { CardType, Color } from "./terms.ts";

/** The kinds of subtype. Instants and sorceries share one, and so do creatures and kindreds (205.3). */
export type SubtypeFamily = "artifact" | "battle" | "creature" | "enchantment" | "land" | "planeswalker" | "spell";

/** The subtypes in the rules of 2026-11-06, shortest first. A synced edition adds its own to them. */
const NAMES: Readonly<Record<SubtypeFamily, string>> = {
  artifact: `Map, Book, Clue, Food, Gold, Junk, Blood, Stone, Lander, Mutagen, Vehicle, Infinity, Treasure,
    Equipment, Heartwood, Incubator, Vibranium, Attraction, Bobblehead, Powerstone, Spacecraft, Contraption,
    Communicator, Fortification`,
  battle: `Siege`,
  creature: `Q, Ox, Qu, Ape, Bat, Cat, Dog, Egg, Elf, Elk, Eye, Fox, God, Hag, Imp, Kor, Myr, Orb, Orc, Rat,
    Spy, Toy, Ally, Army, Atog, Azra, Bard, Bear, Bird, Boar, Borg, Crab, Drix, Fish, Frog, Germ, Gith, Goat,
    Gorn, Hero, Kavu, Kree, Mite, Mole, Monk, Ogre, Ooze, Orgg, Pest, Sand, Seal, Serf, Slug, Tosk, Wall, Wolf,
    Worm, Wurm, Yeti, Aenar, Alien, Angel, Beast, Bison, C'tan, Camel, Child, Clown, Dalek, Demon, Devil, Djinn,
    Drake, Drone, Druid, Dryad, Dwarf, Elder, Gamer, Gamma, Giant, Gnoll, Gnome, Golem, Guest, Harpy, Hippo,
    Horse, Human, Hydra, Hyena, Kirin, Lamia, Leech, Lemur, Licid, Llama, Mount, Mouse, Ninja, Noble, Nomad,
    Nymph, Orion, Otter, Ouphe, Pilot, Plant, Prism, Rebel, Rhino, Robot, Rogue, Sable, Satyr, Scion, Scout,
    Servo, Shade, Shark, Sheep, Siren, Skunk, Slith, Sloth, Snail, Snake, Spawn, Spike, Squid, Synth, Trill,
    Troll, Utrom, Vorta, Weird, Whale, Xindi, Archer, Archon, Avatar, Badger, Beaver, Beeble, Bolian, Brikar,
    Cleric, Coward, Coyote, Dauthi, Doctor, Dragon, Efreet, Faerie, Ferret, Fungus, Goblin, Gorgon, Horror,
    Insect, Jackal, Knight, Kobold, Kraken, Lizard, Minion, Monger, Monkey, Moogle, Mutant, Mystic, Necron,
    Noggle, Ocampa, Oyster, Pirate, Possum, Rabbit, Ranger, Rigger, Shaman, Shi'ar, Skrull, Sliver, Sphinx,
    Spider, Spirit, Sponge, Thrull, Turtle, Volver, Vulcan, Walrus, Weasel, Wizard, Wombat, Wraith, Zombie,
    Zubera, Advisor, Android, Aurochs, Bajoran, Balloon, Bringer, Caitian, Camarid, Caribou, Carrier, Centaur,
    Chimera, Citizen, Cyclops, Demigod, Echidna, Edosian, Eldrazi, Eternal, Ferengi, Fractal, Giraffe, Glimmer,
    Gremlin, Griffin, Hamster, Hellion, Hirogen, Homarid, Inhuman, Inkling, Kelpien, Kithkin, Klingon, Kwejian,
    Lammasu, Lobster, Medusan, Merfolk, Na'kuhl, Octopus, Officer, Peasant, Pegasus, Phoenix, Pincher, Praetor,
    Raccoon, Romulan, Samurai, Serpent, Soldier, Soltari, Specter, Tholian, Thopter, Tribble, Tyranid, Unicorn,
    Vampire, Varmint, Villain, Warlock, Warrior, Andorian, Antelope, Assassin, Astartes, Basilisk, Beholder,
    Betazoid, Capybara, Custodes, Cyberman, Deserter, Dinosaur, Elephant, Employee, Gargoyle, Halfling,
    Hedgehog, Illusion, Illyrian, Kangaroo, Lhurgoyf, Minotaur, Mongoose, Moonfolk, Nautilus, Nephilim,
    Pangolin, Platypus, Primarch, Scorpion, Skeleton, Sorcerer, Splinter, Squirrel, Starfish, Surrakar,
    Survivor, Symbiote, Talaxian, Talosian, Tamarian, Tentacle, Thalakos, Tiefling, Treefolk, Vedalken,
    Werewolf, Armadillo, Artificer, Barbarian, Berserker, Blinkmoth, Brushwagg, Construct, Crocodile, Denobulan,
    Detective, El-Aurian, Elemental, Excalbian, Graveborn, Jellyfish, Jem'Hadar, Leviathan, Manticore,
    Masticore, Melkotian, Mercenary, Metathran, Nightmare, Pentavite, Performer, Phyrexian, Porcupine,
    Processor, Saproling, Scarecrow, Scientist, Sculpture, Tellarite, Tetravite, Time Lord, Trilobite,
    Wolverine, Aetherborn, Cardassian, Cockatrice, Flagbearer, Hippogriff, Homunculus, Inquisitor, Juggernaut,
    Lanthanite, Reflection, Salamander, Vau-N'Akat, Dreadnought, Incarnation, Phelddagrif, Spellshaper,
    Nightstalker, Shapeshifter, Triskelavite, Assembly-Worker`,
  enchantment: `Aura, Case, Plan, Role, Room, Rune, Saga, Class, Curse, Shard, Shrine, Cartouche, Background`,
  land: `Cave, Gate, Lair, Mine, Town, Locus, Swamp, Tower, Desert, Forest, Island, Plains, Planet, Sphere,
    Urza's, Mountain, Power-Plant`,
  planeswalker: `Oko, Ral, Dack, Guff, Jace, Jaya, Karn, Kaya, Koth, Niko, Sifa, Szat, Teyo, Ugin, Urza, Will,
    Ajani, Basri, Bolas, Calix, Comet, Domri, Dovin, Dyfed, Feroz, Grist, Jared, Jeska, Kaito, Kiora, Lolth,
    Lukka, Minsc, Nissa, Rowan, Samut, Serra, Sorin, Tasha, Tyvar, Wrenn, Arlinn, Ashiok, Dakkon, Dihada,
    Estrid, Garruk, Gideon, Huatli, Nahiri, Narset, Tamiyo, Teferi, Thomil, Tibalt, Venser, Vivien, Vraska,
    Vronos, Worzel, Yanggu, Zariel, Angrath, Arzakon, Bahamut, Chandra, Daretti, Davriel, Dellian, Elspeth,
    Kasmina, Liliana, Nixilis, Saheeli, Sarkhan, Sivitri, Xenagos, Yanling, Aminatou, Ellywick, Tezzeret,
    Elminster, Freyalise, Windgrace, Quintorius, Greensleeves, Mordenkainen`,
  spell: `Omen, Trap, Arcane, Lesson, Adventure`,
};

const BUILT_IN = new Map<string, SubtypeFamily>(
  (Object.keys(NAMES) as SubtypeFamily[]).flatMap((family) =>
    NAMES[family].split(/,\s+/).map((name): [string, SubtypeFamily] => [name, family]),
  ),
);

const families = perEditionWords(
  (): ReadonlyMap<string, SubtypeFamily> => new Map([...BUILT_IN, ...Object.entries(editionWords().subtypes)]),
);

export function isBuiltInSubtype(name: string): boolean {
  return BUILT_IN.has(name);
}

/** Undefined for a word that is no subtype. Letter case matters, and apostrophes are straight. */
export function familyOf(subtype: string): SubtypeFamily | undefined {
  return families().get(subtype);
}

/** In alphabetical order. */
export function subtypesOf(family: SubtypeFamily): readonly string[] {
  return [...families().keys()].filter((name) => familyOf(name) === family).sort();
}

export function familyOfType(type: CardType): SubtypeFamily {
  if (type === "instant" || type === "sorcery") return "spell";
  return type === "kindred" ? "creature" : type;
}

/** The basic land types, with the mana that each lets a land tap for (305.6). */
export const BASIC_LAND_TYPES: ReadonlyMap<string, Color> = new Map([
  ["Plains", "W"],
  ["Island", "U"],
  ["Swamp", "B"],
  ["Mountain", "R"],
  ["Forest", "G"],
]);
