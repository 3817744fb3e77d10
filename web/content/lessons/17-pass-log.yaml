title: Which pass removed my symbol?
text: |
  With `--mlir-print-ir-after-all`, a tool prints the IR after each pass. This is such a log, of
  kernel outlining and then symbol-dce.

  Outlining moves the body of a `gpu.launch` into a module of its own, and copies along what that
  body calls. The pass that removes a symbol is often only clearing up: the one to ask about is the
  pass that took its **last use**.
source: { file: ../examples/outlining.log }
prediction:
  question: The host's `@square` is gone by the end. Which pass took its last use?
  choices:
    - The first `cse`
    - "`gpu-kernel-outlining`"
    - "`symbol-dce`"
  answer: 2
  why: Its only call moved into `@main_kernel`, where the same name finds the copy. So the original was dead before symbol-dce ran.
task: Choose each pass in the strip above the editor, and read what it changed. Then play an outliner that forgets the copy. In the dump after `gpu-kernel-outlining`, delete the `@square` in `@main_kernel`, and see which pass the strip blames.
goals:
  - text: The kernel's call no longer resolves, and nothing else is wrong
    errors: [unresolved-reference]
  - text: Symbols that symbol-dce removes
    answer: 2
hint: Choose `gpu-kernel-outlining`, and click the `@square` inside `@main_kernel` in the graph. Delete those four lines. The strip counts removals after a `−`.
solution:
  source:
    - replace: "    func.func private @square(%arg0: f32) -> f32 {\n      %0 = arith.mulf %arg0, %arg0 : f32\n      return %0 : f32\n    }\n  }\n}\n\n\n// -----"
      with: "  }\n}\n\n\n// -----"
takeaway: A symbol is lost in two steps. One pass takes its last use, and a later one removes it. Paste your own log to find the first.
