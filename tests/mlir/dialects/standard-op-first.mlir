// RUN: symscope check %s --split-input-file --verify-diagnostics --order op-first

// With verify() first, each verifier gives its own error, or names what it took for granted.

func.func @f() {
  // symscope-error @below {{would crash in verify(): it assumes that the attribute 'value' is there}}
  %0 = "arith.constant"() : () -> i32
  return
}

// -----

func.func @f() {
  // symscope-error @below {{would crash in verify(): it assumes that the op has 1 result}}
  "arith.constant"() <{value = 1}> : () -> ()
  return
}

// -----

func.func @f() {
  // symscope-error @below {{would crash in verify(): it assumes that the op has 3 operands}}
  "arith.select"() : () -> ()
  return
}

// -----

func.func @f(%c: vector<2xi1>, %i: i32) {
  // expected-error @below {{expected condition to be a signless i1, but got 'vector<2xi1>'}}
  %0 = "arith.select"(%c, %i, %i) : (vector<2xi1>, i32, i32) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // symscope-error @below {{would crash in verify(): it assumes that the operand 'in' is signless-fixed-width-integer-like}}
  %0 = "arith.extsi"(%n) : (index) -> i64
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{result type 'i32' must be wider than operand type 'i32'}}
  %0 = arith.extsi %i : i32 to i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{result type 'f64' must be shorter than operand type 'f32'}}
  %0 = arith.truncf %f : f32 to f64
  return
}

// -----

func.func @f(%i: i32) {
  // symscope-error @below {{would crash in verify(): it assumes that the op has at least 1 successor}}
  "cf.switch"(%i) <{case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // symscope-error @below {{would crash in verify(): it assumes that the op has at least 3 operands}}
  "scf.for"(%n) : (index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // symscope-error @below {{would crash in verifyRegions(): it assumes that the body has an induction variable}}
  "scf.for"(%n, %n, %n) ({
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{mismatch in number of basic block args and defined values}}
  "scf.for"(%n, %n, %n) ({
  ^body(%x: index, %y: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{types mismatch between 0th iter region arg and defined value}}
  %0 = "scf.for"(%n, %n, %n, %i) ({
  ^body(%x: index, %y: i64):
    scf.yield %y : i64
  }) : (index, index, index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{types mismatch between 0th iter operand and defined value}}
  %0 = "scf.for"(%n, %n, %n, %i) ({
  ^body(%x: index, %y: i64):
    scf.yield %y : i64
  }) : (index, index, index, i32) -> i64
  return
}

// -----

func.func @f(%b: i1) {
  // expected-error @below {{expected 2 regions}}
  "scf.if"(%b) : (i1) -> ()
  return
}

// -----

func.func @f(%b: i1) {
  // symscope-error @below {{would crash in verify(): it assumes that the op has 2 regions}}
  %0 = "scf.if"(%b) : (i1) -> i32
  return
}

// -----

func.func @f() {
  // symscope-error @below {{would crash in verify(): it assumes that the region 'before' is region with 1 blocks}}
  scf.while : () -> () {} do {}
  return
}

// -----

func.func @f() {
  // symscope-error @below {{would crash in verify(): it assumes that the op has 1 region}}
  "scf.execute_region"() : () -> ()
  return
}

// -----

func.func @f(%n: index) {
  // symscope-error @below {{would crash in verify(): it assumes that the attribute 'cases' is there}}
  "scf.index_switch"(%n) ({}) : (index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // symscope-error @below {{would crash in verify(): it assumes that the region 'caseRegions' is region with 1 blocks}}
  scf.index_switch %n case 1 {} default {}
  return
}

// -----

// symscope-error @below {{would crash in verify(): it assumes that the attribute 'type' is there}}
"memref.global"() <{sym_name = "g"}> : () -> ()

// -----

func.func @f() {
  // symscope-error @below {{would crash in verify(): it assumes that the result 'memref' is memref of any type values}}
  %0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> i32
  return
}

// -----

func.func @f(%i: i32) {
  // symscope-error @below {{would crash in verify(): it assumes that the operand 'memref' is memref of any type values}}
  %0 = "memref.load"(%i) : (i32) -> i32
  return
}

// -----

func.func @f(%i: i32) {
  // symscope-error @below {{would crash in verify(): it assumes that the op has at least 2 operands}}
  "memref.store"(%i) : (i32) -> ()
  return
}

// -----

func.func @f() {
  // symscope-error @below {{would crash in verify(): it assumes that the parent is 'ml_program.func'}}
  ml_program.return
  return
}
