title: Verification has phases
text: |
  The verifier does not read from top to bottom. It first checks every op in a table on its own.
  Only if **all** of them pass does the table look for duplicate names and check symbol uses.

  So one error can hide another that comes earlier in the file. `mlir-opt` would print just one of
  these two. Symscope carries on, and shows the other as a *hidden error*.
source: |
  func.func @main() {
    func.call @missing() : () -> ()
    return
  }

  func.func @decl()
panel: trace
prediction:
  question: A module has two functions, each with a bad call. Which call does `mlir-opt` report?
  choices:
    - The one in the first function
    - The one in the last function
    - Both
  answer: 2
  why: The table takes regions off a stack, last first, and stops at the first bad use. Step through *Whole module* in the Trace panel.
task: Expose the bad call, so that it is the error that `mlir-opt` prints. Keep `@decl`.
goals:
  - text: The call to `@missing` and `@decl` are still there
    symbols: [{ path: "@decl" }]
    uses: [{ from: "@main", reference: "@missing" }]
  - text: The only error is the bad call
    errors: [unresolved-reference]
hint: The hidden error says which error hides it. Fix that one.
solution:
  source: [{ replace: "func.func @decl", with: "func.func private @decl" }]
takeaway: The error that you see is the first in the verifier's order. It may be neither the first in the file nor the only one.
