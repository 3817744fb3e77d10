title: Host and device tables
text: |
  Code for a GPU lives in a `gpu.module`, which is compiled apart from the host's code around it.
  It is a symbol table, so the usual two rules hold.

  The host reaches **in** by a path: `gpu.launch_func` names the module, and then the kernel. The
  device cannot reach **out** at all, so a kernel can call only what is in its own module.
source: |
  module attributes {gpu.container_module} {
    func.func private @square(%x: f32) -> f32 {
      %y = arith.mulf %x, %x : f32
      return %y : f32
    }

    gpu.module @device {
      gpu.func @blur(%x: f32) kernel {
        %y = func.call @square(%x) : (f32) -> f32
        gpu.return
      }
    }

    func.func @main(%n: index, %x: f32) {
      %y = func.call @square(%x) : (f32) -> f32
      gpu.launch_func @blur
          blocks in (%n, %n, %n) threads in (%n, %n, %n)
          args(%y : f32)
      return
    }
  }
prediction:
  question: Both the host and the kernel need `@square`. Where must it be?
  choices:
    - On the host, and public
    - In `@device`, where the host calls it as `@device::@square`
    - In both tables
  answer: 3
  why: The kernel cannot see out, and `func.call` takes no path to see in. Each table needs a `@square` of its own.
task: Make the launch and both calls resolve.
goals:
  - text: The launch resolves to the kernel
    uses: [{ from: "@main", op: gpu.launch_func, to: "@device::@blur" }]
  - text: The kernel calls a `@square` with a body, on the device
    symbols: [{ path: "@device::@square", declaration: false }]
    uses: [{ from: "@device::@blur", to: "@device::@square" }]
  - text: The host still calls its own, and there are no errors
    uses: [{ from: "@main", to: "@square" }]
    errors: []
hint: The launch looks for `@blur` among the host's symbols, so give it a path. Then copy `@square` into `@device`.
solution:
  source:
    - { replace: launch_func @blur, with: "launch_func @device::@blur" }
    - replace: "  gpu.module @device {\n"
      with: |2
          gpu.module @device {
            func.func private @square(%x: f32) -> f32 {
              %y = arith.mulf %x, %x : f32
              return %y : f32
            }

takeaway: The pass `gpu-kernel-outlining` does just this. It copies what a kernel uses into the new module, and launches the kernel by its path.
