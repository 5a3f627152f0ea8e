/** Text from a file or a server, without the control characters that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** A file, folder or address that can't be used. The message gives the place, the cause and the fix. */
export class DataError extends Error {
  /** The place and the cause, without the fix. */
  readonly problem: string;

  constructor(place: string, cause: string, fix: string) {
    super(printable(`${place}  ${cause} ${fix}`));
    this.name = "DataError";
    this.problem = printable(`${place}  ${cause}`);
  }
}

const SYSTEM_CAUSES: Readonly<Record<string, readonly [cause: string, fix: string]>> = {
  ENOENT: ["There is no such file or folder.", "Check the path."],
  EISDIR: ["This is a folder, not a file.", "Name a file in it."],
  ENOTDIR: ["A file stands where a folder is expected.", "Check the path."],
  EEXIST: ["A file stands where a folder is expected.", "Check the path."],
  ELOOP: ["The symbolic links in this path lead in a circle.", "Remove or correct the link."],
  ENAMETOOLONG: ["The path is too long.", "Use a shorter one."],
  EACCES: ["Permission is denied.", "Check its permissions."],
  EPERM: ["Permission is denied.", "Check its permissions."],
  EROFS: ["The disk is read-only.", "Use a folder that can be written."],
  ENOSPC: ["The disk is full.", "Free some space and try again."],
  Z_BUF_ERROR: ["The compressed file is cut short.", "Download it again."],
  Z_DATA_ERROR: ["The compressed file is damaged.", "Download it again."],
  ERR_ENCODING_INVALID_ENCODED_DATA: [
    "The text is cut short, damaged, or neither UTF-8 nor UTF-16.",
    "Download it again, or save it as UTF-8.",
  ],
};

/** Words an error from the system as a DataError about `place`. Any other error comes back as it is. */
export function explained(error: unknown, place: string): unknown {
  if (!(error instanceof Error) || !("code" in error) || typeof error.code !== "string") return error;
  const [cause, fix] = SYSTEM_CAUSES[error.code] ?? [`${error.message}.`, "Check the path and try again."];
  return new DataError(place, cause, fix);
}

/** Earlier data that is damaged must not stop the sync that replaces it. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof DataError) return undefined;
    throw error;
  }
}
