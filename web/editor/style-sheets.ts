// CodeMirror writes its styles into a <style> element, which the Content-Security-Policy forbids.
// A constructed style sheet does the same job and is allowed.

import { StyleModule } from "style-mod";

const sheet = new CSSStyleSheet();
const mounted = new Set<StyleModule>();

function mount(_root: unknown, modules: StyleModule | readonly StyleModule[]): void {
  const before = mounted.size;
  for (const module of [modules].flat()) mounted.add(module);
  if (mounted.size > before)
    sheet.replaceSync(Array.from(mounted, (module) => module.getRules()).join("\n"));
}

export function adoptEditorStyles(): void {
  document.adoptedStyleSheets = [sheet];
  StyleModule.mount = mount;
}
