version: 1
title: Only what a lesson must have
text: Nothing may be left out of this one.
source: "func.func @f()\n"
task: Mend it.
goals: [{ text: Mended, symbols: [{ path: "@f" }], errors: [] }]
---
version: 1
title: The conditions of version 1
text: And a solution that is given whole.
source: |
  func.func private @old()
  func.func @main() {
    call @old() : () -> ()
    return
  }
definitions: |
  def Demo_Dialect : Dialect { let name = "demo"; }
  def Demo_Mark : Op<Demo_Dialect, "mark", []>;
task: Clean up, and break it.
goals:
  - text: Gone
    absent: [{ name: old }]
    uses: [{ from: "@main", atMost: 0 }]
  - text: Broken
    symbols: [{ path: "@main", contains: "(i32)" }]
    errors: [[invalid-symbol, public-declaration]]
    defines: [{ op: demo.mark, traits: [Terminator] }]
unchecked: [other.op]
solution:
  source: |
    func.func @main(i32)
    other.op 1
  definitions: [{ replace: "[]", with: "[Terminator]" }]
