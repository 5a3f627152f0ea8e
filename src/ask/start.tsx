import { render } from "preact";
import { Ask } from "./view/Ask.tsx";

const root = document.querySelector<HTMLElement>(".ask");
if (root) render(<Ask hasEveryCard={root.dataset.everyCard !== undefined} />, root);
