/** Where the site lives. Each value has an environment variable, so a fork changes no code. */

export interface Settings {
  /** The GitHub repository, without a final slash. "Edit this page" and the issue form lead there. */
  readonly repository: string;
  /** The branch that "Edit this page" edits. */
  readonly branch: string;
  /** The deployed site's origin, such as "https://example.org", when it is known. */
  readonly site: string | undefined;
  /** Starts and ends with "/". */
  readonly base: string;
  /** The folder that a build is written to. */
  readonly outDir: string;
}

const REPOSITORY = "https://github.com/judgecall/judgecall";

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const repository = webAddress("JUDGECALL_REPOSITORY", environment.JUDGECALL_REPOSITORY || REPOSITORY);
  const site = environment.JUDGECALL_SITE ? webAddress("JUDGECALL_SITE", environment.JUDGECALL_SITE) : undefined;
  return {
    repository: repository.href.replace(/(\.git)?\/*$/, ""),
    branch: "main",
    site: site?.origin,
    base: basePath(environment.JUDGECALL_BASE || site?.pathname || "/"),
    outDir: environment.JUDGECALL_OUT || "dist",
  };
}

function webAddress(setting: string, value: string): URL {
  const url = URL.parse(value);
  if (url?.protocol === "https:" || url?.protocol === "http:") return url;
  throw new Error(`${setting} is "${value}", which is not a web address. Start it with https://.`);
}

function basePath(value: string): string {
  const folders = value.split("/").filter(Boolean);
  if (folders.some((folder) => !/^[\w.~-]+$/.test(folder) || /^\.+$/.test(folder))) {
    throw new Error(`JUDGECALL_BASE is "${value}", which is not a path. Write it like /judgecall/.`);
  }
  return ["", ...folders, ""].join("/");
}

export const settings: Settings = readSettings(process.env);

/** Where a file of the project, named from its root, is edited on GitHub. */
export function editUrl(file: string): string {
  return `${settings.repository}/edit/${settings.branch}/${file}`;
}
