// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Valid uses of MLIR's own ops whose syntax is only skimmed.

func.func @regions(%m: memref<8xf32>, %t: tensor<8xf32>, %s: tensor<f32>, %n: index) -> f32 {
  %zero = arith.constant 0.0 : f32
  %sum = affine.for %i = 0 to 8
      iter_args(%acc = %zero) -> f32 {
    %v = affine.load %m[%i] : memref<8xf32>
    %next = arith.addf %acc, %v : f32
    affine.yield %next : f32
  }
  affine.if affine_set<(d0) : (d0 - 1 >= 0)>(%n) {
    %v = arith.negf %sum : f32
  } else {
    %v = arith.addi %n, %n : index
  }
  %short = linalg.reduce { arith.addf {fastmath = #arith.fastmath<fast>} }
      ins(%t : tensor<8xf32>) outs(%s : tensor<f32>) dimensions = [0]
  %long = linalg.reduce ins(%t : tensor<8xf32>) outs(%s : tensor<f32>) dimensions = [0]
    (%in: f32, %out: f32) {
      %v = arith.addf %in, %out : f32
      linalg.yield %v : f32
    }
  %a = tensor.extract %s[] : tensor<f32> %b = tensor.extract %s[] : tensor<f32> return %b : f32
}

// -----

// The ops inside are still checked.
func.func @inside() {
  affine.for %i = 0 to 8 {
    // expected-error@+1 {{'func.call' op 'missing' does not reference a valid function}}
    func.call @missing(%i) : (index) -> ()
  }
  return
}

// -----

// So is a result's use, by the type that is written for it.
func.func @result(%t: tensor<f32>) -> i32 {
  %v = tensor.extract %t[] : tensor<f32>
  // expected-error@+1 {{type of return operand 0 ('f32') doesn't match function result type ('i32') in function @result}}
  return %v : f32
}

// -----

// Successors make edges for dominance.
llvm.func @edges(%c: i1) -> i32 {
  llvm.cond_br %c, ^arm,
                   ^join
^arm:
  // expected-note@+1 {{operand defined here (op in the same region)}}
  %v = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^join
^join:
  // expected-error@+1 {{operand #0 does not dominate this use}}
  llvm.return %v : i32
}
