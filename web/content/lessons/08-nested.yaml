title: Why nested exists
text: |
  Passes often run on one inner module, and see nothing around it. Here the *DCE anchor* is `@lib`,
  so the pass cannot see that `@main` uses `@api`. It has to trust the visibility:

  - `private`: every use is inside this table.
  - `nested`: there may be uses in the tables around it, but none outside the file.
  - `public`: there may be uses anywhere.
source: |
  module @lib {
    func.func private @api() {
      return
    }
    func.func private @junk() {
      return
    }
  }

  func.func @main() attributes {demo.uses = @lib::@api} {
    return
  }
options: { anchor: "@lib" }
prediction:
  question: "`@main` refers to the private `@api` from outside `@lib`. What does MLIR 22's verifier say?"
  choices:
    - That the symbol is private
    - That there is no such symbol
    - Nothing
  answer: 3
  why: In MLIR 22 only passes heed `private`, and the warning here is Symscope's own. Later versions fail the lookup.
task: Save `@api` from the pass without making it public. Then set *Visibility rule* to `enforce`.
goals:
  - text: "`@api` is live in `@lib`, and not public"
    symbols: [{ path: "@lib::@api", live: true, visibility: [nested] }]
  - text: "`@junk` is still dead"
    symbols: [{ path: "@lib::@junk", live: false }]
  - text: The reference resolves with visibility enforced
    options: { visibility: enforce }
    under: { visibility: enforce }
    uses: [{ from: "@main", to: "@lib::@api" }]
    errors: []
hint: One of the three visibilities means "used from outside this table, but only within this file".
solution:
  source: [{ replace: private @api, with: nested @api }]
  options: { visibility: enforce }
takeaway: A pass on `@lib` must keep `@api`. A pass on the whole file sees every use, and may still delete it.
