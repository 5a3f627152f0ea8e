/** Keyword abilities and keyword actions, with the rule that defines each. */

import type { Cost } from "./cost.ts";
import type { Amount, Filter, Ref } from "./selection.ts";

/** The keywords that take no parameter. */
export const PLAIN_KEYWORDS = {
  aftermath: "702.127",
  ascend: "702.131",
  assist: "702.132",
  banding: "702.22",
  bargain: "702.166",
  "battle cry": "702.91",
  cascade: "702.85",
  changeling: "702.73",
  cipher: "702.99",
  compleated: "702.150",
  conspire: "702.78",
  convoke: "702.51",
  daybound: "702.145",
  deathtouch: "702.2",
  decayed: "702.147",
  defender: "702.3",
  delve: "702.66",
  demonstrate: "702.144",
  dethrone: "702.105",
  devoid: "702.114",
  "double strike": "702.4",
  enlist: "702.154",
  epic: "702.50",
  evolve: "702.100",
  exalted: "702.83",
  exploit: "702.110",
  extort: "702.101",
  fear: "702.36",
  "first strike": "702.7",
  flanking: "702.25",
  flash: "702.8",
  flying: "702.9",
  "for mirrodin!": "702.163",
  fuse: "702.102",
  gravestorm: "702.69",
  haste: "702.10",
  haunt: "702.55",
  horsemanship: "702.31",
  improvise: "702.126",
  increment: "702.191",
  indestructible: "702.12",
  infect: "702.90",
  ingest: "702.115",
  intimidate: "702.13",
  "job select": "702.182",
  "jump-start": "702.133",
  lifelink: "702.15",
  "living metal": "702.161",
  "living weapon": "702.92",
  melee: "702.121",
  menace: "702.111",
  mentor: "702.134",
  myriad: "702.116",
  nightbound: "702.145",
  paradigm: "702.192",
  persist: "702.79",
  phasing: "702.26",
  provoke: "702.39",
  prowess: "702.108",
  ravenous: "702.156",
  reach: "702.17",
  "read ahead": "702.155",
  rebound: "702.88",
  retrace: "702.81",
  riot: "702.136",
  shadow: "702.28",
  shroud: "702.18",
  skulk: "702.118",
  soulbond: "702.95",
  "space sculptor": "702.158",
  "split second": "702.61",
  "start your engines!": "702.179",
  station: "702.184",
  storied: "702.195",
  storm: "702.40",
  sunburst: "702.44",
  training: "702.149",
  "trample over planeswalkers": "702.19",
  trample: "702.19",
  "umbra armor": "702.89",
  undaunted: "702.125",
  undying: "702.93",
  unleash: "702.98",
  vigilance: "702.20",
  wither: "702.80",
} as const;

/** The keywords that take an `amount`. */
export const NUMBERED_KEYWORDS = {
  absorb: "702.64",
  afflict: "702.130",
  afterlife: "702.135",
  amplify: "702.38",
  annihilator: "702.86",
  bloodthirst: "702.54",
  bushido: "702.45",
  casualty: "702.153",
  crew: "702.122",
  devour: "702.82",
  dredge: "702.52",
  fabricate: "702.123",
  fading: "702.32",
  firebending: "702.189",
  frenzy: "702.68",
  graft: "702.58",
  hideaway: "702.75",
  mobilize: "702.181",
  modular: "702.43",
  poisonous: "702.70",
  rampage: "702.23",
  renown: "702.112",
  ripple: "702.60",
  saddle: "702.171",
  soulshift: "702.46",
  teamwork: "702.194",
  toxic: "702.164",
  tribute: "702.104",
  vanishing: "702.63",
} as const;

/**
 * The keywords that take a `cost`. Suspend, reinforce and impending take an `amount` too, typecycling and splice a
 * `filter`, and equip and emerge may take a `filter`. Overload only offers the cost: the spell itself must test `paid:
 * "overload"`, in its targets too.
 */
export const COSTED_KEYWORDS = {
  "aura swap": "702.65",
  bestow: "702.103",
  blitz: "702.152",
  buyback: "702.27",
  cleave: "702.148",
  "commander ninjutsu": "702.49",
  "cumulative upkeep": "702.24",
  cycling: "702.29",
  dash: "702.109",
  disguise: "702.168",
  disturb: "702.146",
  echo: "702.30",
  embalm: "702.128",
  emerge: "702.119",
  encore: "702.141",
  entwine: "702.42",
  equip: "702.6",
  escalate: "702.120",
  escape: "702.138",
  eternalize: "702.129",
  evoke: "702.74",
  flashback: "702.34",
  foretell: "702.143",
  freerunning: "702.173",
  fortify: "702.67",
  harmonize: "702.180",
  impending: "702.176",
  "beam me up": "702.196",
  kicker: "702.33",
  "level up": "702.87",
  madness: "702.35",
  mayhem: "702.187",
  megamorph: "702.37",
  miracle: "702.94",
  "more than meets the eye": "702.162",
  morph: "702.37",
  multikicker: "702.33",
  mutate: "702.140",
  ninjutsu: "702.49",
  offspring: "702.175",
  outlast: "702.107",
  overload: "702.96",
  plot: "702.170",
  prowl: "702.76",
  reconfigure: "702.151",
  recover: "702.59",
  reinforce: "702.77",
  replicate: "702.56",
  scavenge: "702.97",
  sneak: "702.190",
  spectacle: "702.137",
  splice: "702.47",
  squad: "702.157",
  surge: "702.117",
  suspend: "702.62",
  transfigure: "702.71",
  transmute: "702.53",
  typecycling: "702.29",
  unearth: "702.84",
  ward: "702.21",
  warp: "702.185",
  "web-slinging": "702.188",
} as const;

/**
 * The keywords that take a `filter`: optional for hexproof, `{}` for protection from everything. Enchant may take
 * `players`. Craft takes a `cost` too, and an `amount` of materials unless it is one or more.
 */
export const FILTERED_KEYWORDS = {
  affinity: "702.41",
  champion: "702.72",
  craft: "702.167",
  "bands with other": "702.22",
  enchant: "702.5",
  hexproof: "702.11",
  landwalk: "702.14",
  offering: "702.48",
  "partner with": "702.124",

  protection: "702.16",
} as const;

export const KEYWORD_RULES = { ...PLAIN_KEYWORDS, ...NUMBERED_KEYWORDS, ...COSTED_KEYWORDS, ...FILTERED_KEYWORDS };
export type KeywordName = keyof typeof KEYWORD_RULES;

/** Keywords that take in other text of the card (see `keywords/around-text.ts`). Abilities carry their names. */
const SPELLED_KEYWORDS = ["awaken", "backup", "boast", "exhaust", "forecast", "gift", "power-up"] as const;
type SpelledKeyword = (typeof SPELLED_KEYWORDS)[number];

/** What an activated or triggered ability is known by: the keyword that it comes from, or being a loyalty ability. */
export type AbilityName = KeywordName | SpelledKeyword | "loyalty";

/** The payments that a card spells out, with no keyword. "warped" is from exile, on a turn after a cast for a warp cost. */
const SPELLED_PAYMENTS = ["additional", "alternative cost", "from exile", "from graveyard", "warped"] as const;

/** An optional or alternative cost, or another way to cast a card. A spell remembers those that it was cast with. */
export type Payment =
  | KeywordName
  | SpelledKeyword
  | (typeof SPELLED_PAYMENTS)[number]
  /** One of several kickers, known by its mana (702.33f). */
  | `${string} kicker`;

/** The payment that a word in lower case names, if any. */
export function paymentNamed(word: string): Payment | undefined {
  // A multikicker cost is one kind of kicker (702.33c).
  if (word === "multikicker") return "kicker";
  if (Object.hasOwn(KEYWORD_RULES, word)) return word as KeywordName;
  const mana = /^((?:\{[^{}]+\})+) kicker$/.exec(word)?.[1];
  if (mana) return `${mana.toUpperCase()} kicker`;
  return [...SPELLED_KEYWORDS, ...SPELLED_PAYMENTS].find((name) => name === word);
}

export interface Keyword {
  readonly kind: "keyword";
  readonly keyword: KeywordName;
  readonly amount?: Amount;
  readonly cost?: Cost;
  readonly filter?: Filter;
  readonly players?: Ref;
  /** Only where an effect grants it: every form of this keyword that these objects have, which may be none (702.1c). */
  readonly asAmong?: Ref;
  /** For protection: the attachments that it doesn't remove (702.16n, 702.16p). */
  readonly spares?: "this Aura" | "Auras" | "already attached";
}

/** Amass takes a `subtype`. Those that a permanent does, or that are done to one, take `what`. */
export const KEYWORD_ACTIONS = {
  adapt: "701.46",
  amass: "701.47",
  assimilate: "701.72",
  bolster: "701.39",
  "empower Jace": "701.71",
  clash: "701.30",
  cloak: "701.58",
  connive: "701.50",
  detain: "701.35",
  discover: "701.57",
  endure: "701.63",
  exert: "701.43",
  explore: "701.44",
  fateseal: "701.29",
  goad: "701.15",
  incubate: "701.53",
  investigate: "701.16",
  learn: "701.48",
  manifest: "701.40",
  "manifest dread": "701.62",
  monstrosity: "701.37",
  populate: "701.36",
  proliferate: "701.34",
  scry: "701.22",
  surveil: "701.25",
  "venture into the dungeon": "701.49",
  "venture into Undercity": "701.49",
  suspect: "701.60",
  "time travel": "701.56",
  "be tempted by the Ring": "701.54",
} as const;

export type KeywordAction = keyof typeof KEYWORD_ACTIONS;
