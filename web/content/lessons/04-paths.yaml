title: Nested references are paths
text: |
  A reference can reach **into** a table that has a name. `@a::@k` means: find `@a` in the nearest
  table, then find `@k` among the children of `@a`.

  Every component counts, like the folders in a file's path. Each op decides whether it takes a
  path at all: `gpu.launch_func` needs one, to name a kernel inside a GPU module.
source: |
  module attributes {gpu.container_module} {
    gpu.module @a {
      gpu.func @k() kernel { gpu.return }
    }
    gpu.module @b {
      gpu.func @other() kernel { gpu.return }
    }
    func.func @main(%c: index) {
      gpu.launch_func @b::@k
          blocks in (%c, %c, %c) threads in (%c, %c, %c)
      return
    }
  }
prediction:
  question: "What would `func.call @a::@k() : () -> ()` do in `@main`?"
  choices:
    - Resolve, as the launch does
    - Fail to parse
    - Parse, but look up only `@k`
  answer: 2
  why: "`func.call` takes a flat name only, so its parser refuses a path. Type it in to see."
task: The launch has the right kernel name but the wrong path. Fix it.
goals:
  - text: The launch resolves to `@a::@k`
    uses: [{ from: "@main", op: gpu.launch_func, to: "@a::@k" }]
  - text: There are no errors
    errors: []
hint: Click `@b::@k`. Step 1 succeeds and step 2 fails. Which box in the graph holds `@k`?
solution:
  source: [{ replace: "@b::@k", with: "@a::@k" }]
takeaway: A path is resolved one table at a time. Now try `func.call @a::@k()`, and see it refused.
