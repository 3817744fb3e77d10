title: A launch that nobody checks
group: Where MLIR is silent
summary: Inside a loop, `gpu.launch_func` may name a kernel that does not exist.
source: |
  // mlir-opt accepts this. Move the launch out of the loop, and it does not.
  module attributes {gpu.container_module} {
    gpu.module @device {
      gpu.func @blur() kernel { gpu.return }
    }
    func.func @frames(%n: index, %one: index) {
      scf.for %i = %one to %n step %one {
        gpu.launch_func @device::@sharpen
            blocks in (%one, %one, %one) threads in (%n, %one, %one)
      }
      return
    }
  }
