// RUN: mlir-opt %s --split-input-file --verify-diagnostics

// Every op, in custom form.
module attributes {gpu.container_module} {
  gpu.module @kernels <#gpu.select_object<0>> [#nvvm.target, #rocdl.target<chip = "gfx90a">] attributes {test.note} {
    gpu.func @k(%a: f32 {test.note}, %b: memref<?xf32>) workgroup(%w: memref<4xf32, #gpu.address_space<workgroup>> {llvm.align = 4}) private(%p: memref<1xf32, 5>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
      gpu.return
    }
    gpu.func @helper(%a: f32) -> (f32, f32) {
      gpu.return %a, %a : f32, f32
    }
    llvm.func @lowered(i32) attributes {gpu.kernel}
  }
  gpu.binary @binary <#gpu.select_object> {test.note} [#gpu.object<#nvvm.target, "">]
  func.func @host(%n: index, %i: i32, %a: f32, %b: memref<?xf32>, %s: !llvm.ptr) attributes {gpu.known_grid_size = array<i32: 1, 2, 3>} {
    %0 = gpu.launch_func async @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%a : f32, %b : memref<?xf32>)
    gpu.launch_func [%0] <%s : !llvm.ptr> @kernels::@lowered clusters in (%i, %i, %i) blocks in (%i, %i, %i) threads in (%i, %i, %i) : i32 dynamic_shared_memory_size %i args() {test.note}
    gpu.launch_func @binary::@anything blocks in (%n, %n, %n) threads in (%n, %n, %n)
    // Only a launch whose grandparent is the module is checked.
    scf.execute_region {
      gpu.launch_func @missing::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
      scf.yield
    }
    return
  }
}

// -----

module attributes {gpu.container_module} {
  func.func @host(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel container 'missing' is undefined}}
    gpu.launch_func @missing::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  module @kernels {}
  func.func @host(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel module 'kernels' is undefined}}
    gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
  }
  func.func @host(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel function '@kernels::@k' is undefined}}
    gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    // expected-note @below {{see the kernel definition here}}
    memref.global @k : memref<f32>
  }
  func.func @host(%n: index) {
    // expected-error @below {{'gpu.launch_func' op referenced kernel '@kernels::@k' is not a function}}
    gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    func.func private @k()
  }
  func.func @host(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel function is missing the 'gpu.kernel' attribute}}
    gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
  }
  func.func @host(%n: index) {
    // expected-error @below {{'gpu.launch_func' op got 0 kernel operands but expected 1}}
    gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
  }
  func.func @host(%n: index) {
    // expected-error @below {{'gpu.launch_func' op type of function argument 0 does not match}}
    gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    return
  }
}

// -----

// The kernel is looked up in the container, even past a table in between.
module attributes {gpu.container_module} {
  module attributes {gpu.container_module} {
    gpu.binary @binary [#gpu.object<#nvvm.target, "">]
    %n = arith.constant 1 : index
    // expected-error @below {{'gpu.launch_func' op kernel container 'binary' is undefined}}
    gpu.launch_func @binary::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  }
}

// -----

func.func @host(%n: index) {
  // expected-error @below {{'gpu.launch_func' op expected the closest surrounding module to have the 'gpu.container_module' attribute}}
  gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

// expected-error @below {{custom op 'gpu.launch_func' needs to be named when marked 'async'}}
gpu.launch_func async @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)

// -----

// expected-error @below {{custom op 'gpu.launch_func' invalid kind of attribute specified}}
gpu.launch_func "kernel" blocks in (%n, %n, %n) threads in (%n, %n, %n)

// -----

// expected-error @below {{expected ')' in argument list}}
gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index

// -----

module attributes {gpu.container_module} {
  %n = arith.constant 1 : index
  %i = arith.constant 1 : i32
  // expected-error @below {{'gpu.launch_func' op expects types of the cluster dimensions must be the same}}
  "gpu.launch_func"(%n, %n, %n, %n, %n, %n, %n, %n, %i) <{kernel = @m::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (index, index, index, index, index, index, index, index, i32) -> ()
}

// -----

// expected-error @below {{expected 'gpu.container_module' attribute to be attached to 'builtin.module'}}
func.func private @f() attributes {gpu.container_module}

// -----

// expected-error @below {{'func.func' op gpu.known_block_size must be a dense i32 array}}
func.func private @f() attributes {gpu.known_block_size = 1}

// -----

// expected-error @below {{'func.func' op gpu.known_cluster_size must contain exactly 3 elements}}
func.func private @f() attributes {gpu.known_cluster_size = array<i32: 1>}

// -----

// expected-error @below {{'gpu.module' op attribute 'targets' failed to satisfy constraint: array of GPU target attributes with at least 1 elements}}
gpu.module @m [] {}

// -----

// expected-error @below {{'gpu.module' op attribute 'offloadingHandler' failed to satisfy constraint: any attribute with the `OffloadingTranslationAttrTrait` trait.}}
gpu.module @m <1> {}

// -----

// expected-error @below {{'gpu.binary' op attribute 'objects' failed to satisfy constraint: an array of GPU object attributes with at least 1 elements}}
gpu.binary @b [1]

// -----

// expected-error @below {{'gpu.func' op expects parent op 'gpu.module'}}
gpu.func @f() {
  gpu.return
}

// -----

gpu.module @m {
  // expected-error @below {{custom op 'gpu.func' gpu.func requires named arguments}}
  gpu.func @f(f32) {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op expected void return type for kernel function}}
  gpu.func @f(%a: f32) -> f32 kernel {
    gpu.return %a : f32
  }
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op expected memref type in attribution}}
  gpu.func @f() workgroup(%w: f32) {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op expected memory space private in attribution}}
  gpu.func @f() private(%p: memref<f32, #gpu.address_space<global>>) {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op attribute 'known_grid_size' failed to satisfy constraint: i32 dense array attribute with 3 elements (if present)}}
  gpu.func @f() attributes {known_grid_size = array<i32: 1>} {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-note @below {{return type declared here}}
  gpu.func @f() -> f32 {
    // expected-error @below {{'gpu.return' op expected 1 result operands}}
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%a: i32) -> f32 {
    // expected-error @below {{'gpu.return' op unexpected type `'i32'' for operand #0}}
    gpu.return %a : i32
  }
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op expected body with at least one block}}
  "gpu.func"() <{function_type = () -> ()}> ({}) {sym_name = "f"} : () -> ()
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op expected at least 2 arguments to body region}}
  "gpu.func"() <{function_type = () -> ()}> ({
    gpu.return
  }) {sym_name = "f", workgroup_attributions = 2} : () -> ()
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op expected body region argument #0 to be of type 'f32', got 'i32'}}
  "gpu.func"() <{function_type = (f32) -> ()}> ({
  ^entry(%a: i32):
    gpu.return
  }) {sym_name = "f"} : () -> ()
}
