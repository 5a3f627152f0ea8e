/** The general rules that a judge would name for what a game shows. */

import type { Contrast, Trial } from "../games/contrast.ts";
import { ofCosts, ofManaValue } from "./costs.ts";
import { ofCounters } from "./counters.ts";
import { ofDamage } from "./damage.ts";
import { ofDepartures } from "./departures.ts";
import { ofIndifference } from "./indifference.ts";
import { ofCopies, ofEntering, ofLayers, ofOutOfReach } from "./layers.ts";
import { lookalikes } from "./lookalikes.ts";
import { ofLoops } from "./loops.ts";
import { ofLocks, ofSearches, ofTolls, pastProhibitions } from "./prohibitions.ts";
import type { Maybe, Reason } from "./reason.ts";
import { ofResources } from "./resources.ts";
import { pastShields } from "./shields.ts";
import { ofNonspells, ofTheStack } from "./stack.ts";
import { ofZones } from "./zones.ts";

function candidates(main: Trial, contrasts: readonly Contrast[]): Maybe[] {
  const { record } = main;
  if (record.played.refused) return [...ofLocks(record), ...ofNonspells(record), ...ofManaValue(main)];
  return [
    ...ofLoops(main, contrasts),
    ...ofResources(main, contrasts),
    ...ofLayers(record),
    ...ofOutOfReach(record),
    ...ofCopies(record),
    ...ofEntering(record),
    ...ofTheStack(main, contrasts),
    ...ofCosts(main, contrasts),
    ...ofManaValue(main),
    ...ofDamage(main),
    ...ofCounters(record),
    ...ofZones(main),
    ...ofDepartures(record),
    ...pastShields(record),
    ...pastProhibitions(record),
    ...ofTolls(record),
    ...ofSearches(record, contrasts),
    ...lookalikes(record),
    ...ofIndifference(main, contrasts),
  ];
}

/** One for each point, the weightiest first. */
export function reasonsFor(main: Trial, contrasts: readonly Contrast[]): Reason[] {
  const found = candidates(main, contrasts)
    .flatMap((one) => one || [])
    .toSorted((first, second) => second.weight - first.weight);
  return found.filter((one, at) => found.findIndex(({ point }) => point === one.point) === at);
}
