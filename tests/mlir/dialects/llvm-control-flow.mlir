// RUN: mlir-opt %s --split-input-file --verify-diagnostics

// Branches
llvm.func @f(%i1: i1, %i: i32, %j: i32, %p: !llvm.ptr) {
  llvm.switch %i : i32, ^a(%i : i32) [
  -1: ^b,
  4294967295: ^a(%j : i32)
  ] {branch_weights = array<i32: 1, 2, 3>}
^a(%x: i32):
  llvm.switch %i1 : i1, ^b []
^b:
  llvm.cond_br %i1 weights([1, 2]), ^a(%i : i32), ^c
^c:
  llvm.indirectbr %p : !llvm.ptr, [^a(%i : i32), ^b]
}

// -----

llvm.func @f(%i8: i8) {
  // expected-error @below {{expected ':'}}
  llvm.switch %i8 : i8, ^a [300: ^a()]
^a:
  llvm.return
}

// -----

llvm.func @f(%i1: i1) {
  llvm.switch %i1 : i1, ^a [1: ^a]
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected '['}}
  llvm.switch %i : i32, ^a
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.switch' expected integer value}}
  llvm.switch %i : i32, ^a [x: ^a]
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected ':'}}
  llvm.switch %i : i32, ^a [1: ^a(%i)]
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{result number not allowed in argument list}}
  llvm.switch %i : i32, ^a [1: ^a(%i#0 : i32)]
^a(%x: i32):
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  // expected-error @below {{custom op 'llvm.switch' number of operands and types do not match: got 2 operands and 1 types}}
  llvm.switch %i : i32, ^a [1: ^a(%i, %j : i32)]
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected ']'}}
  llvm.switch %i : i32, ^a [1: ^a 2: ^a]
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{branch has 1 operands for successor #1, but target block has 0}}
  llvm.switch %i : i32, ^a [1: ^a(%i : i32)]
^a:
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{custom op 'llvm.switch' invalid kind of type specified: expected builtin.integer, but found 'f32'}}
  llvm.switch %f : f32, ^a []
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  llvm.switch %i : i32, ^a [1: ^a] {branch_weights = array<i32: 1>}
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.switch' op expects number of case values to match number of case destinations}}
  "llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expects case value type to match condition value type}}
  "llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #0}}
  llvm.br ^a(%i : i32)
^a(%x: f32):
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  llvm.indirectbr %p : !llvm.ptr, []
^a:
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expected '['successor blocks}}
  llvm.indirectbr %p : !llvm.ptr, ^a
^a:
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expected ']'successor blocks}}
  llvm.indirectbr %p : !llvm.ptr, [^a ^a]
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{branch has 1 operands for successor #0, but target block has 0}}
  llvm.indirectbr %p : !llvm.ptr, [^a(%i : i32)]
^a:
  llvm.return
}

// -----

// Calls
llvm.func @g(i32, ...) -> i32
llvm.func @f(%a: i32, %b: !llvm.ptr) {
  %0 = llvm.call fastcc tail @g(%a, %a) vararg(!llvm.func<i32 (i32, ...)>) ["x"(%a : i32), "y"()] {fastmathFlags = #llvm.fastmath<fast>} : (i32 {llvm.noundef}, i32) -> (i32 {llvm.signext})
  llvm.call %b(%a) : !llvm.ptr, (i32) -> ()
  %1 = llvm.call_intrinsic "llvm.abs"(%a) ["x"()] {fastmathFlags = #llvm.fastmath<none>} : (i32 {llvm.noundef}) -> i32
  llvm.call_intrinsic "llvm.trap"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.call_intrinsic' op intrinsic name must start with 'llvm.'}}
  llvm.call_intrinsic "trap"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{custom op 'llvm.call_intrinsic' invalid kind of attribute specified}}
  llvm.call_intrinsic @trap() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.call_intrinsic' number of operands and types do not match: got 1 operands and 0 types}}
  llvm.call_intrinsic "llvm.trap"(%i) : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expected '('}}
  // expected-error @below {{custom op 'llvm.call_intrinsic' expected direct call to have 1 trailing types}}
  llvm.call_intrinsic "llvm.trap"() : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{custom op 'llvm.call_intrinsic' expected direct call to have 1 trailing types}}
  llvm.call_intrinsic "llvm.trap"() : (i32)
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expected '('}}
  llvm.call_intrinsic "llvm.trap" : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.call' expected indirect call to have 2 trailing types}}
  llvm.call %p() : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.call' expected indirect call to have 2 trailing types}}
  llvm.call %p() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expected '('}}
  // expected-error @below {{custom op 'llvm.call' expected trailing function type}}
  llvm.call %p() : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expected '(' in operand list}}
  llvm.call %p, %p() : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{custom op 'llvm.call' expected string}}
  // expected-error @below {{custom op 'llvm.call' expect operand bundle tag}}
  llvm.call @f() [x()] : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expected ']'}}
  llvm.call @f() ["x"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.call' op attribute 'var_callee_type' failed to satisfy constraint: type attribute of LLVM function type}}
  llvm.call @f() vararg(i32) : () -> ()
  llvm.return
}

// -----

// Exceptions
llvm.func @g(i32, ...) -> i32
llvm.mlir.global @type() : i8
llvm.func @f(%a: i32, %b: !llvm.ptr) attributes {personality = @g} {
  %0 = llvm.mlir.addressof @type : !llvm.ptr
  %1 = llvm.mlir.zero : !llvm.array<0 x ptr>
  %2 = llvm.bitcast %0 : !llvm.ptr to !llvm.ptr
  %3 = llvm.invoke fastcc @g(%a) to ^a(%a : i32) unwind ^b vararg(!llvm.func<i32 (i32, ...)>) ["x"(%a : i32)] : (i32 {llvm.noundef}) -> i32
^a(%x: i32):
  llvm.invoke %b(%a) to ^a(%a : i32) unwind ^b : !llvm.ptr, (i32) -> ()
^b:
  %4 = llvm.landingpad cleanup (catch %0 : !llvm.ptr) (filter %1 : !llvm.array<0 x ptr>) (catch %2 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  llvm.resume %4 : !llvm.struct<(ptr, i32)>
}

// -----

llvm.func @f() {
  // expected-error @below {{first operation in unwind destination should be a llvm.landingpad operation}}
  llvm.invoke @f() to ^a unwind ^a : () -> ()
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  llvm.invoke @nowhere(%i) to ^a unwind ^b : (i32) -> ()
^a:
  llvm.return
^b:
  // expected-error @below {{llvm.landingpad needs to be in a function with a personality}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{first operation in unwind destination should be a llvm.landingpad operation}}
  llvm.invoke @f() to ^a() unwind ^a : () -> ()
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  // expected-error @below {{expected 2 types to match operand list}}
  llvm.invoke @f() to ^a(%i, %j : i32) unwind ^a : () -> ()
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected ':' in operand list}}
  llvm.invoke @f() to ^a(%i) unwind ^a : () -> ()
^a:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.invoke' op expected var_callee_type to be a variadic function type}}
  llvm.invoke @f() to ^a unwind ^a vararg(!llvm.func<void ()>) : () -> ()
^a:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{llvm.landingpad needs to be in a function with a personality}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @f() attributes {personality = @f} {
  // expected-error @below {{landingpad instruction expects at least one clause or cleanup attribute}}
  %0 = llvm.landingpad : i32
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.ptr) attributes {personality = @f} {
  // expected-error @below {{clause #0 is not a known constant - null, addressof, bitcast}}
  %0 = llvm.landingpad (catch %a : !llvm.ptr) : i32
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.ptr) attributes {personality = @f} {
  // expected-note @below {{global addresses expected as operand to bitcast used in clauses for landingpad}}
  %b = llvm.bitcast %a : !llvm.ptr to !llvm.ptr
  // expected-error @below {{constant clauses expected}}
  %0 = llvm.landingpad (catch %b : !llvm.ptr) : i32
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.ptr) attributes {personality = @f} {
  // expected-error @below {{expected ':'}}
  %0 = llvm.landingpad (%a : !llvm.ptr) : i32
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.ptr) attributes {personality = @f} {
  // expected-error @below {{expected ':'}}
  %0 = llvm.landingpad cleanup {x} : i32
  llvm.return
}

// -----

// expected-error @below {{'llvm.landingpad' should have a consistent result type inside a function}}
llvm.func @f() attributes {personality = @f} {
  %0 = llvm.landingpad cleanup : i32
  %1 = llvm.landingpad cleanup : i64
  llvm.return
}

// -----

// expected-error @below {{'llvm.resume' should have a consistent input type inside a function}}
llvm.func @f(%a: i64) attributes {personality = @f} {
  %0 = llvm.landingpad cleanup : i32
  llvm.resume %a : i64
}

// -----

// Block addresses
llvm.func @f() {
  // expected-error @below {{'llvm.blockaddress' op expects an existing block label target in the referenced function}}
  %0 = llvm.blockaddress <function = @nowhere, tag = <id = 0>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.blockaddress' op expects an existing block label target in the referenced function}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 0>> : !llvm.ptr
  llvm.return
}

// -----

// Does not survive printing: MLIR swaps the operands of an invoke.
llvm.func @g() attributes {personality = @g} {
  %0 = llvm.mlir.zero : i32
  %1 = llvm.mlir.undef : i32
  llvm.invoke @g() to ^a(%0 : i32) unwind ^b ["x"(%1 : i32)] : () -> ()
^a(%x: i32):
  llvm.return
^b:
  %2 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

// Debug locations
#file = #llvm.di_file<"a.c" in "">
#subprogram = #llvm.di_subprogram<scope = #file, name = "f", file = #file>
llvm.func @f() {
  // expected-error @unknown {{inlinable function call in a function with a DISubprogram location must have a debug location}}
  llvm.call @f() : () -> () loc(unknown)
  llvm.return
} loc(fused<#subprogram>["a.c":1:1])
