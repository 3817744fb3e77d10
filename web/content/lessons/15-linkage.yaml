title: Linkage is not visibility
text: |
  An `llvm.func` answers two questions that sound alike.

  - Its **linkage**, the keyword after `llvm.func`, is for the linker: can other object files name it?
  - Its **visibility**, the attribute `sym_visibility`, is for MLIR's passes: can it have uses that they do not see?

  Neither follows from the other. `internal` is what `static` becomes in C, and LLVM even has a
  linkage that is spelled `private`.
source: |
  llvm.func @main() {
    llvm.call @used() : () -> ()
    llvm.return
  }

  llvm.func internal @used() {
    llvm.return
  }

  llvm.func internal @unused() {
    llvm.return
  }
prediction:
  question: Nothing calls `@unused`, and its linkage is `internal`. What does `symbol-dce` do with it?
  choices:
    - Deletes it, since no other file can call it
    - Keeps it
    - Keeps it, but would delete an `llvm.func private @unused`
  answer: 2
  why: The pass reads only `sym_visibility`, and without that a symbol is public. The `private` after `llvm.func` is a linkage too.
task: Make `@unused` dead, and leave its linkage as it is.
goals:
  - text: "`@unused` is dead, and still `internal`"
    symbols: [{ path: "@unused", op: llvm.func, contains: internal, live: false }]
  - text: "`@main` and `@used` are live, and there are no errors"
    live: ["@main", "@used"]
    uses: [{ from: "@main", to: "@used" }]
    errors: []
hint: Write `attributes {sym_visibility = "private"}` between the signature and the body. Or select `@unused` and set it in the inspector.
solution:
  source:
    - replace: "@unused() {"
      with: '@unused() attributes {sym_visibility = "private"} {'
takeaway: It holds the other way too. A `func.func private` is lowered to an `llvm.func` with external linkage, so the linker still sees it.
