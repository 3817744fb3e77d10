export const STARTER = "func.func @main() {\n  return\n}\nfunc.func @spare() {\n  return\n}\n";
export const SOLVED = STARTER.replace("@spare", "private @spare");

export const LESSON = `title: Spare parts
text: Public symbols are roots.
source: |
${STARTER.replace(/^(?=.)/gm, "  ")}task: Make it dead.
goals:
  - text: It is dead
    symbols: [{ path: "@spare", live: false }]
  - text: There are no errors
    errors: []
hint: Look at its visibility.
solution:
  source: [{ replace: "@spare", with: "private @spare" }]
`;
