title: What counts as a use
text: |
  MLIR keeps no list of a symbol's users. To find them, it walks the **attributes** of every op,
  into arrays and dictionaries, and collects each symbol reference: a value that starts with `@`.

  So it does not need to understand the op, or what the attribute is for. But it sees nothing else.
source: |
  func.func private @cb() {
    return
  }

  func.func @main() attributes {demo.callback = "cb"} {
    return
  }
prediction:
  question: Which of these attributes would keep `@cb` alive?
  choices:
    - '`demo.note = "@cb"`'
    - "`demo.hooks = [{on_exit = @cb}]`"
    - Neither, since only calls count
  answer: 2
  why: A reference counts however deep it lies in an attribute. A string is only text, even with an `@` in it.
task: "`@main` means to use `@cb`, which the pass would delete. Rescue it, and keep it private."
goals:
  - text: "`@cb` is private and live"
    symbols: [{ path: "@cb", visibility: [private], live: true }]
  - text: "`@main` refers to it, and there are no errors"
    uses: [{ from: "@main", to: "@cb" }]
    errors: []
hint: The graph has no arrow from `@main`. Turn the string into a reference.
solution:
  source: [{ replace: '"cb"', with: "@cb" }]
takeaway: Hold names as references, never as strings. Then DCE keeps the target, and a rename finds the use.
