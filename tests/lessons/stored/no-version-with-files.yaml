title: Texts from other files
text: This has each field that a lesson without a version could have.
source:
  file: starter.mlir
  changes: [{ replace: "@old", with: "@api" }]
definitions: { file: ops.td }
options:
  {
    anchor: "@lib",
    order: traits-first,
    syntax: current,
    unknownOps: generic,
    splitInputFile: false,
  }
panel: symbols
select: [lib, api]
prediction: { question: Is it live?, choices: ["Yes", "No"], answer: 2, why: It is private. }
task: Keep it alive.
goals:
  - text: It is live
    symbols:
      - {
          path: "@lib::@api",
          name: api,
          op: func.func,
          visibility: [nested],
          live: true,
          declaration: true,
        }
    live: ["@lib", "@lib::@api", "@main"]
  - text: It can be reached
    options: { visibility: enforce }
    under: { visibility: enforce }
    uses: [{ from: "@main", to: "@lib::@api", reference: "@lib::@api", op: func.func, atLeast: 1 }]
    errors: []
  - text: Visibilities
    answer: 3
hint: There is a third visibility.
solution:
  source: [{ replace: private, with: nested }]
  definitions: [{ replace: '"demo"', with: '"shown"' }]
  options: { visibility: enforce }
takeaway: That is what it is for.
