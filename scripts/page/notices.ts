// The licences of all that is bundled into the page.

import { readdirSync, readFileSync } from "node:fs";

const GRAPHVIZ = `The layout worker holds two programs in object code form, by way of Viz.js.

Graphviz, copyright AT&T Intellectual Property and the Graphviz contributors, is made available under
the Eclipse Public License, https://graphviz.org/license/. It comes with no warranty or condition of
any kind, and its contributors accept no liability. Its source code is at
https://graphviz.org/download/source/ and https://gitlab.com/graphviz/graphviz.

Expat, copyright the Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers, is
made available under the MIT licence, https://github.com/libexpat/libexpat/blob/master/COPYING.`;

const MLIR = `The engine's definitions of MLIR's ops, types and attributes are derived from the TableGen records of
MLIR 22, a part of the LLVM Project, which is under the Apache License 2.0 with LLVM Exceptions,
https://llvm.org/LICENSE.txt. So is the text of MLIR's diagnostics.`;

/** `inputs` are the paths of the bundled files. */
export function thirdPartyNotices(inputs: string[]): string {
  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const sections = [
    "Symscope is under the Apache License 2.0. This page also holds the software below.",
    MLIR,
    GRAPHVIZ,
    ...[...folders].sort().map(packageNotice),
  ];
  return `${sections.join(`\n\n${"-".repeat(100)}\n\n`)}\n`;
}

function packageNotice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(`${folder}/${file}`, "utf8") : "";
  return `${name} ${version} (${license})\n\n${text}`.trimEnd();
}
