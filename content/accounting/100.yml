title: General
note: Two to four players; no deck construction or sideboards.
