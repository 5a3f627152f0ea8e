import { render } from "preact";
import { Practice } from "./view/Practice.tsx";

const root = document.querySelector(".practice");
if (root) render(<Practice />, root);
