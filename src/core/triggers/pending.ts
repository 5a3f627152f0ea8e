/** The triggered abilities that have triggered and not yet left the stack. */

import type { ObjectId, StackedAbility, State } from "../state.ts";

export function pendingTriggersOf(state: State, source: ObjectId): StackedAbility[] {
  return [...state.triggered, ...state.zones.stack.flatMap((id) => state.objects[id]?.ability ?? [])].filter(
    ({ context, definition }) => context.source === source && definition.kind === "triggered",
  );
}
