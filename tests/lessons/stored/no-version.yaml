title: Globals are symbols too
text: |
  A `memref.global` lives and dies by the same rules as a function.
source: |
  memref.global @table : memref<4xi32>
  func.func @main() {
    return
  }
prediction:
  question: Nothing reads `@table`. Is it dead?
  choices: ["Yes", "No"]
  answer: 2
  why: It is public, so it is a root.
task: Make `@table` dead.
goals:
  - text: "`@table` is there, but dead"
    symbols: [{ path: "@table", live: false }]
  - text: There are no errors
    errors: []
hint: A global takes its visibility as a string.
solution:
  source: [{ replace: memref.global, with: 'memref.global "private"' }]
takeaway: Liveness does not depend on the kind of op.
