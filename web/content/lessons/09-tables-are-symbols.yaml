title: Tables are symbols too
text: |
  A named module is a table to its children, and a symbol to its parent. So it has a visibility of
  its own, and can be dead like any other symbol.

  `module` has no keyword for this. The visibility is written as an attribute:

  ```
  module @m attributes {sym_visibility = "private"} { }
  ```
source: |
  module @lib {
    func.func @api() {
      return
    }
  }

  func.func @main() {
    return
  }
prediction:
  question: A private module that nothing refers to holds a public function. What does the pass do?
  choices:
    - Keeps both, since public symbols are roots
    - Deletes the module, and the function with it
    - Moves the function out
  answer: 2
  why: The pass looks into a table only once it has found the table itself to be live.
task: Make `@lib::@api` dead, without touching the function.
goals:
  - text: "`@lib::@api` is public, yet dead"
    symbols: [{ path: "@lib::@api", visibility: [public], live: false }]
  - text: Only `@main` is live, and there are no errors
    live: ["@main"]
    errors: []
hint: Click the title of the box `@lib` in the graph, and change its visibility.
solution:
  source:
    [{ replace: "module @lib {", with: 'module @lib attributes {sym_visibility = "private"} {' }]
takeaway: A public symbol is never deleted on its own, but it goes when the table around it does.
