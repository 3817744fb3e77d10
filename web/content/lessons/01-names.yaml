title: Symbols are names
text: |
  MLIR has two ways for one op to refer to another. A **value** such as `%x` is a direct link
  to whatever defines it. A **symbol** such as `@helper` is only a name.

  A `func.call` holds that name as an attribute. Nothing ties the call to its callee until someone
  looks the name up in the enclosing **symbol table**, which here is the module around the file.
source: |
  func.func @main() {
    func.call @helpr() : () -> ()
    return
  }

  func.func @helper() {
    return
  }
prediction:
  question: "`@helper` is defined below the call. Once the call is spelled right, what happens?"
  choices:
    - It resolves, since order does not matter
    - It fails, since the callee must come first
    - It needs a forward declaration
  answer: 1
  why: Names are looked up after the whole file has been read, so a table has no "before" or "after".
task: Correct the call, and leave the functions where they are.
goals:
  - text: The call in `@main` resolves to `@helper`
    uses: [{ from: "@main", op: func.call, to: "@helper" }]
  - text: There are no errors
    errors: []
hint: Put the cursor on `@helpr`. The inspector shows the lookup, and the nearest name that exists.
solution:
  source: [{ replace: "@helpr", with: "@helper" }]
takeaway: A reference is a name, resolved on demand. That is why functions can call each other in any order.
