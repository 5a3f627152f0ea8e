/** The one script that every page loads. Each part only improves on a link or a default that works without it. */
import { workOffline } from "../../offline/start.ts";
import { showCardImages } from "./card-image.ts";
import { openGamesInPlace } from "./games-in-place.ts";
import { copyPermalinks } from "./permalinks.ts";
import { previewLinks } from "./previews.ts";
import { toggleTheme } from "./theme.ts";

toggleTheme();
previewLinks();
copyPermalinks();
showCardImages();
openGamesInPlace();
workOffline();
