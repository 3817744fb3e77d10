title: One name per table
text: |
  A symbol table maps each name to exactly one op. It does not care what kind of op that is:
  functions, globals and modules all draw on the same names.

  Every `module` is a table of its own, though, and modules nest. A name needs to be unique only
  among the direct children of one table.
source: |
  func.func @init() {
    return
  }

  memref.global @init : memref<i32>
prediction:
  question: Would the clash go away if the global were `private`?
  choices:
    - Yes, private names are kept apart
    - No, the name is taken whatever its visibility
  answer: 2
  why: The table compares the names of its children and nothing else.
task: Keep both the function and the global, and rename neither.
goals:
  - text: A function and a global are both named `@init`
    symbols:
      - { name: init, op: func.func }
      - { name: init, op: memref.global }
  - text: There are no errors
    errors: []
hint: Give one of them a table of its own, with `module @data { ... }`.
solution:
  source:
    - replace: "memref.global @init : memref<i32>\n"
      with: |
        module @data {
          memref.global @init : memref<i32>
        }
takeaway: Tables are the only namespaces that symbols have. The graph now draws the two names in different boxes.
