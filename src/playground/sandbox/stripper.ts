/** The entry of the bundle that strips a script's types. */
export { transform } from "sucrase";
