/** Messages name the project's npm scripts. This names the installed package's commands in their place. */
export function withInstalledCommands(text: string): string {
  return text.replace(/\bnpm (?:run )?(start|sync|build|scenario|card|ask)\b(?: --(?!\S))?/g, "npx judgecall $1");
}
