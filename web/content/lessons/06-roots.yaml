title: Public symbols are roots
text: |
  The pass `symbol-dce` deletes symbols that nothing can need. The graph shows its verdict as you
  type: what it would delete is dashed and marked **dead**.

  The pass starts from **roots**, which it must keep whatever else it sees. Every public symbol at
  the top level is one, because its users may be in another file.
source: |
  func.func @main() {
    func.call @used() : () -> ()
    return
  }

  func.func @used() {
    return
  }

  func.func @unused() {
    return
  }
prediction:
  question: If all three functions were private, which would survive?
  choices:
    - "`@main` and `@used`"
    - Only `@main`
    - None of them
  answer: 3
  why: The name `main` means nothing to MLIR. With no root, nothing is live.
task: Make `@unused` dead by changing only a visibility.
goals:
  - text: "`@unused` is there, but dead"
    symbols: [{ path: "@unused", live: false }]
  - text: "`@main` and `@used` are live, and there are no errors"
    live: ["@main", "@used"]
    uses: [{ from: "@main", to: "@used" }]
    errors: []
hint: Select `@unused` and read why it is live.
solution:
  source: [{ replace: "func.func @unused", with: "func.func private @unused" }]
takeaway: Unused is not the same as dead. Choose *Rewrite*, then *Remove dead symbols*, to see the pass run.
