title: General
note: Free-for-all games of up to four, with players leaving.
