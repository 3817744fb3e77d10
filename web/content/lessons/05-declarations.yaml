title: Declarations are not public
text: |
  Every symbol has a **visibility**: `public`, `nested` or `private`. Without one, it is public.

  Public is a promise to the outside: *this module provides the symbol, and has users that you
  cannot see*. A `func.func` without a body is a **declaration**. It provides nothing, and only
  stands in for a definition elsewhere, so MLIR does not let it be public.
source: |
  func.func @puts()

  func.func @main() {
    func.call @puts() : () -> ()
    return
  }
prediction:
  question: If `@puts` is `private`, can it still be linked to the C library's `puts`?
  choices:
    - Yes, visibility is not linkage
    - No, private is like `static` in C
  answer: 1
  why: Visibility says who may refer to this op. What the linker does is a matter for the target dialect.
task: Make the module valid without giving `@puts` a body.
goals:
  - text: "`@puts` has no body, and is not public"
    symbols: [{ path: "@puts", declaration: true, visibility: [private, nested] }]
  - text: "`@main` still calls it, and there are no errors"
    uses: [{ from: "@main", to: "@puts" }]
    errors: []
hint: The keyword goes between `func.func` and the name. Or select `@puts` and set it in the inspector.
solution:
  source: [{ replace: "func.func @puts", with: "func.func private @puts" }]
takeaway: An imported `func.func` cannot be public. But each op says for itself whether it is a declaration, and `llvm.func` never does, so a public `llvm.func @puts()` is valid.
