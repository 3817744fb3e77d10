title: Only the nearest table is searched
text: |
  In C++ or Python, a name that is missing from one scope is sought in the scope around it. MLIR
  does no such thing.

  A lookup climbs from the op that holds the reference to the **first** table that it meets, and
  searches that table's direct children. If the name is not among them, the lookup has failed.
source: |
  func.func @log() {
    return
  }

  module @inner {
    func.func @main() {
      func.call @log() : () -> ()
      return
    }
  }
prediction:
  question: How can a reference inside `@inner` name the outer `@log`?
  choices:
    - As `@log`, if that is public
    - With a path that starts at the top, like `::@log`
    - It cannot
  answer: 3
  why: Paths only lead inward, and visibility does not change where a lookup searches.
task: Make the call in `@inner::@main` resolve. Click `@log` in the call first, and watch the graph.
goals:
  - text: The call resolves to `@inner::@log`
    uses: [{ from: "@inner::@main", op: func.call, to: "@inner::@log" }]
  - text: There are no errors
    errors: []
hint: Move `@log` into `@inner`, or declare it there with `func.func private @log()`.
solution:
  source:
    - { replace: "func.func @log() {\n  return\n}\n\n", with: "" }
    - replace: "module @inner {\n"
      with: "module @inner {\n  func.func @log() {\n    return\n  }\n\n"
takeaway: A module cannot see out, so a pass can work on it without knowing what lies around it.
