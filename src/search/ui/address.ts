/** A search as the address of the search page. */
import { href } from "../../markup/href.ts";
import { GROUPS, type Request } from "../answer.ts";

export type Wanted = Omit<Request, "limit">;

export function addressOf({ query, group, playground }: Wanted): string {
  const parameters = new URLSearchParams();
  if (query !== "") parameters.set("q", query);
  if (group) parameters.set("kind", group);
  if (playground) parameters.set("playground", "1");
  const search = parameters.toString();
  return href(search === "" ? "/search/" : `/search/?${search}`);
}

export function wantedAt(search: string): Wanted {
  const parameters = new URLSearchParams(search);
  return {
    query: parameters.get("q") ?? "",
    group: GROUPS.find((group) => group === parameters.get("kind")),
    playground: parameters.get("playground") === "1",
  };
}
