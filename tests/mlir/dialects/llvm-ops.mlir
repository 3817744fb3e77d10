// RUN: mlir-opt %s --split-input-file --verify-diagnostics

// Comparisons
llvm.func @f(%i: i32, %j: i32, %f: f32, %vf: vector<4xf32>, %vp: vector<4x!llvm.ptr>) {
  %0 = llvm.icmp "slt" %i, %j {note} : i32
  %1 = llvm.icmp "eq" %vp, %vp : vector<4x!llvm.ptr>
  %2 = llvm.fcmp "_true" %f, %f {fastmathFlags = #llvm.fastmath<fast>} : f32
  %3 = llvm.fcmp "olt" %vf, %vf : vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  // expected-error @below {{custom op 'llvm.icmp' 'less' is an incorrect value of the 'predicate' attribute}}
  %0 = llvm.icmp "less" %i, %j : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  // expected-error @below {{expected attribute value}}
  %0 = llvm.icmp slt %i, %j : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  // expected-error @below {{custom op 'llvm.icmp' invalid kind of attribute specified}}
  %0 = llvm.icmp 3 %i, %j : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  // expected-error @below {{custom op 'llvm.icmp' attribute 'predicate' occurs more than once in the attribute list}}
  %0 = llvm.icmp "eq" %i, %j {predicate = 1} : i32
  llvm.return
}

// -----

func.func @f(%a: si32) {
  %0 = builtin.unrealized_conversion_cast to i1
  // expected-error @below {{custom op 'llvm.icmp' expected LLVM dialect-compatible type}}
  %1 = llvm.icmp "eq" %a, %a : si32
  return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  // expected-error @below {{'llvm.fcmp' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  %0 = llvm.fcmp "oeq" %i, %j : i32
  llvm.return
}

// -----

// Stack allocation
llvm.func @f(%i: i32, %l: i64) {
  %0 = llvm.alloca inalloca %i x !llvm.struct<(i32, array<2 x f32>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
  %1 = llvm.alloca %l x f32 {alignment = 0 : i32} : (i64) -> !llvm.ptr<5>
  %2 = llvm.alloca %l x !llvm.target<"spirv.Event"> : (i64) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.alloca' expected integer alignment}}
  %0 = llvm.alloca %i x i32 {alignment = "8"} : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.alloca' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute}}
  %0 = llvm.alloca %i x i32 {alignment = 8 : i32} : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.alloca' expected trailing function type with one argument and one result}}
  %0 = llvm.alloca %i x i32 : () -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.alloca' expected trailing function type with one argument and one result}}
  %0 = llvm.alloca %i x i32 : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.alloca' op requires attribute 'elem_type'}}
  %0 = llvm.alloca %i x i32 : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.alloca' attribute 'elem_type' occurs more than once in the attribute list}}
  %0 = llvm.alloca %i x i32 {elem_type = f32} : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.alloca' op this target extension type cannot be used in alloca}}
  %0 = llvm.alloca %i x !llvm.target<"mine"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  %0 = llvm.alloca %i x !llvm.target<"aarch64.svcount"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.alloca' op this target extension type cannot be used in alloca}}
  %0 = llvm.alloca %i x !llvm.target<"amdgcn.named.barrier"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  %0 = "llvm.alloca"(%i) <{alignment = 0, elem_type = i8}> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

// Address arithmetic
llvm.func @f(%i: i32, %p: !llvm.ptr, %v: vector<4xi32>, %vp: vector<4x!llvm.ptr>) {
  %0 = llvm.getelementptr inbounds|nuw %p[%i, 1, -1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f32>)>
  %1 = llvm.getelementptr %vp[%v, 3] : (vector<4x!llvm.ptr>, vector<4xi32>) -> vector<4x!llvm.ptr>, vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expected SSA operand}}
  %0 = llvm.getelementptr %p[] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op expected index 1 indexing a struct to be constant}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f32>)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op index 1 indexing a struct is out of bounds}}
  %0 = llvm.getelementptr %p[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f32>)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op index 1 indexing a struct is out of bounds}}
  %0 = llvm.getelementptr %p[0, -1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f32>)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op index 1 indexing a struct is out of bounds}}
  %0 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"s", opaque>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op type 'i32' cannot be indexed (index #2)}}
  %0 = llvm.getelementptr %p[0, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f32>)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.getelementptr' integer value too large}}
  %0 = llvm.getelementptr %p[4294967296] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.getelementptr' integer value too large}}
  %0 = llvm.getelementptr %p[4294967295, 0] : (!llvm.ptr) -> !llvm.ptr, vector<2x2xf32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.getelementptr %p[1073741824] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op expected as many dynamic indices as specified in 'rawConstantIndices'}}
  %0 = llvm.getelementptr %p[-2147483648] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.getelementptr %p[true] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op 'inbounds_flag' cannot be used directly.}}
  %0 = llvm.getelementptr inbounds_flag %p[0] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.getelementptr' expected one of [none, inbounds_flag, nusw, nuw, inbounds] for ::mlir::LLVM::GEPNoWrapFlags, got: x}}
  %0 = llvm.getelementptr nusw|x %p[0] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.getelementptr none %p[0] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

// Aggregates and vectors
llvm.func @f(%v: vector<4xi32>, %sv: vector<[4]xi32>, %s: !llvm.struct<(i32, array<2 x f32>)>) {
  %0 = llvm.extractvalue %s[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
  %1 = llvm.insertvalue %0, %s[1, 1] : !llvm.struct<(i32, array<2 x f32>)>
  %2 = llvm.extractvalue %s[] : !llvm.struct<(i32, array<2 x f32>)>
  %3 = llvm.shufflevector %v, %v [0, -1, 7] : vector<4xi32>
  %4 = llvm.shufflevector %sv, %sv [0, 0] : vector<[4]xi32>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, array<2 x f32>)>) {
  %0 = llvm.extractvalue %s[2] : !llvm.struct<(i32, array<2 x f32>)>
  // expected-error @below {{custom op 'llvm.extractvalue' position out of bounds: 2}}
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, array<2 x f32>)>) {
  %0 = llvm.extractvalue %s[1, -1] : !llvm.struct<(i32, array<2 x f32>)>
  // expected-error @below {{custom op 'llvm.extractvalue' position out of bounds: -1}}
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, array<2 x f32>)>) {
  %0 = llvm.extractvalue %s[0, 0] : !llvm.struct<(i32, array<2 x f32>)>
  // expected-error @below {{custom op 'llvm.extractvalue' expected LLVM IR structure/array type, got: 'i32'}}
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, array<2 x f32>)>) {
  %0 = llvm.extractvalue %s[0] : tensor<2xf32>
  // expected-error @below {{custom op 'llvm.extractvalue' expected LLVM IR Dialect type, got 'tensor<2xf32>'}}
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, array<2 x f32>)>) {
  // expected-error @below {{'llvm.extractvalue' op Type mismatch: extracting from '!llvm.struct<(i32, array<2 x f32>)>' should produce 'i32' but this op returns 'f32'}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 0>}> : (!llvm.struct<(i32, array<2 x f32>)>) -> f32
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, array<2 x f32>)>) {
  // expected-error @below {{'llvm.extractvalue' op position out of bounds: 3}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 3>}> : (!llvm.struct<(i32, array<2 x f32>)>) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32, %s: !llvm.struct<(i32, array<2 x f32>)>) {
  // expected-error @below {{'llvm.insertvalue' op Type mismatch: cannot insert 'f32' into '!llvm.struct<(i32, array<2 x f32>)>'}}
  %0 = "llvm.insertvalue"(%s, %f) <{position = array<i64: 0>}> : (!llvm.struct<(i32, array<2 x f32>)>, f32) -> !llvm.struct<(i32, array<2 x f32>)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.shufflevector' invalid kind of type specified: expected builtin.vector, but found 'i32'}}
  %0 = llvm.shufflevector %i, %i [0] : i32
  llvm.return
}

// -----

llvm.func @f(%sv: vector<[4]xi32>) {
  // expected-error @below {{'llvm.shufflevector' op expected a splat operation for scalable vectors}}
  %0 = llvm.shufflevector %sv, %sv [0, 1] : vector<[4]xi32>
  llvm.return
}

// -----

// Loads, stores and atomics
llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load volatile %p atomic syncscope("one") acquire {alignment = 4} : !llvm.ptr -> f32
  llvm.store %p, %p atomic release {alignment = 8} : !llvm.ptr, !llvm.ptr
  %1 = llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> !llvm.ptr
  llvm.fence seq_cst
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op result #0 must be LLVM type with size, but got '!llvm.void'}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.void
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op result #0 must be LLVM type with size, but got '!llvm.func<void ()>'}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.func<void ()>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op result #0 must be LLVM type with size, but got '!llvm.target<"mine">'}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.target<"mine">
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> !llvm.token
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> !llvm.label
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> !llvm.metadata
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op result #0 must be LLVM type with size, but got '!llvm.struct<"s", opaque>'}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.struct<"s", opaque>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> !llvm.x86_amx
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op unsupported type 'i1' for atomic access}}
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i1
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op unsupported type 'f80' for atomic access}}
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> f80
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op unsupported type 'vector<4xf32>' for atomic access}}
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> !llvm.ppc_fp128
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op result #0 must be LLVM type with size, but got '!ptr.ptr<#ptr.generic_space>'}}
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> !ptr.ptr<#ptr.generic_space>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op unsupported ordering 'release'}}
  %0 = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected alignment for atomic access}}
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected syncscope to be null for non-atomic access}}
  %0 = llvm.load %p {syncscope = "one"} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.store' op unsupported ordering 'acq_rel'}}
  llvm.store %i, %p atomic acq_rel {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected op to return a single LLVM pointer type}}
  %0 = llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{'llvm.inttoptr' op expected op to return a single LLVM pointer type}}
  %0 = llvm.inttoptr %v dereferenceable<bytes = 4> : vector<4xi32> to vector<4x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  %0 = llvm.inttoptr %v : vector<4xi32> to vector<4x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.fence' op can be given only acquire, release, acq_rel, and seq_cst orderings}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32, %p: !llvm.ptr, %vf: vector<4xf32>) {
  %0 = llvm.atomicrmw fadd %p, %vf monotonic : !llvm.ptr, vector<4xf32>
  %1 = llvm.atomicrmw xchg %p, %p seq_cst : !llvm.ptr, !llvm.ptr
  %2 = llvm.atomicrmw umax %p, %i acquire : !llvm.ptr, i32
  %3 = llvm.cmpxchg weak %p, %i, %j acq_rel monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %v: vector<4xi32>) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR floating point type for vector element}}
  %0 = llvm.atomicrmw fmaximum %p, %v monotonic : !llvm.ptr, vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR floating point type}}
  %0 = llvm.atomicrmw fsub %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i1: i1, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.atomicrmw' op unexpected LLVM IR type for 'xchg' bin_op}}
  %0 = llvm.atomicrmw xchg %p, %i1 monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %v: vector<4xi32>) {
  // expected-error @below {{'llvm.atomicrmw' op unexpected LLVM IR type for 'xchg' bin_op}}
  %0 = llvm.atomicrmw xchg %p, %v monotonic : !llvm.ptr, vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%f: f32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR integer type}}
  %0 = llvm.atomicrmw add %p, %f monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%i1: i1, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR integer type}}
  %0 = llvm.atomicrmw add %p, %i1 monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i128) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR integer type}}
  %0 = llvm.atomicrmw add %p, %a monotonic : !llvm.ptr, i128
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.atomicrmw' op expected at least 'monotonic' ordering}}
  %0 = llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i1: i1, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.cmpxchg' op unexpected LLVM IR type}}
  %0 = llvm.cmpxchg %p, %i1, %i1 monotonic monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%f: f32, %p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.cmpxchg' 'val' must be signless integer or LLVM pointer type, but got 'f32'}}
  %0 = llvm.cmpxchg %p, %f, %f monotonic monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.cmpxchg' op ordering must be at least 'monotonic'}}
  %0 = llvm.cmpxchg %p, %i, %j monotonic unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.cmpxchg' op failure ordering cannot be 'release' or 'acq_rel'}}
  %0 = llvm.cmpxchg %p, %i, %j monotonic release : !llvm.ptr, i32
  llvm.return
}

// -----

// Casts
llvm.func @f(%i1: i1, %i: i32, %v: vector<4xi32>, %vp: vector<4x!llvm.ptr>) {
  %0 = llvm.bitcast %i : i32 to f64
  %1 = llvm.bitcast %vp : vector<4x!llvm.ptr> to vector<2x!llvm.ptr>
  %2 = llvm.zext nneg %v : vector<4xi32> to vector<4xi64>
  %3 = llvm.sext %i1 : i1 to i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op can only cast pointers from and to pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op cannot cast pointer to vector of pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to vector<4x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%vp: vector<4x!llvm.ptr>) {
  // expected-error @below {{'llvm.bitcast' op cannot cast vector of pointers to pointer}}
  %0 = llvm.bitcast %vp : vector<4x!llvm.ptr> to !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{input type is a vector but output type is an integer}}
  %0 = llvm.zext %v : vector<4xi32> to i64
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{input and output vectors are of incompatible shape}}
  %0 = llvm.zext %v : vector<4xi32> to vector<[4]xi64>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{input type is an integer but output type is a vector}}
  %0 = llvm.sext %i : i32 to vector<4xi64>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{integer width of the output type is smaller or equal to the integer width of the input type}}
  %0 = llvm.sext %i : i32 to i32
  llvm.return
}

// -----

// Intrinsics
llvm.func @f(%f: f32, %v: vector<4xi32>, %vf: vector<4xf32>, %vp: vector<4x!llvm.ptr>, %vb: vector<4xi1>, %sv: vector<[4]xi32>) {
  %0 = llvm.intr.masked.gather %vp, %vb, %vf {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.masked.scatter %vf, %vp, %vb {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  %1 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f32)>
  %2 = llvm.intr.vector.insert %v, %sv[0] : vector<4xi32> into vector<[4]xi32>
  %3 = llvm.intr.vector.extract %sv[0] : vector<4xi32> from vector<[4]xi32>
  %4 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
  llvm.return
}

// -----

llvm.func @f(%vp: vector<4x!llvm.ptr>, %vb: vector<4xi1>) {
  // expected-error @below {{'llvm.intr.masked.gather' op expected operand #1 type to be 'vector<[8]x!llvm.ptr>'}}
  %0 = llvm.intr.masked.gather %vp, %vb {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<[8]xf32>
  llvm.return
}

// -----

llvm.func @f(%vp: vector<4x!llvm.ptr>, %vb: vector<4xi1>, %a: vector<2xf32>) {
  // expected-error @below {{'llvm.intr.masked.scatter' op expected operand #2 type to be 'vector<2x!llvm.ptr>'}}
  llvm.intr.masked.scatter %a, %vp, %vb {alignment = 4 : i32} : vector<2xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{'llvm.intr.sincos' op expected result type to be an homogeneous struct with two elements matching the operand type, but got '!llvm.struct<(f32, f64)>'}}
  %0 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>, %sv: vector<[4]xi32>) {
  // expected-error @below {{'llvm.intr.vector.insert' op failed to verify that it is not inserting scalable into fixed-length vectors.}}
  %0 = llvm.intr.vector.insert %sv, %v[0] : vector<[4]xi32> into vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{'llvm.intr.vector.extract' op failed to verify that it is not extracting scalable from fixed-length vectors.}}
  %0 = llvm.intr.vector.extract %v[0] : vector<[4]xi32> from vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%sv: vector<[4]xi32>) {
  // expected-error @below {{'llvm.intr.vector.extract' op failed to verify that vectors are not bigger than 2^17 bits.}}
  %0 = llvm.intr.vector.extract %sv[0] : vector<4097xi32> from vector<[4]xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{'llvm.intr.vector.interleave2' op failed to verify that result has twice as many elements as 'vec1'}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{'llvm.intr.vector.interleave2' op failed to verify that result has twice as many elements as 'vec1'}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xi32>, vector<4xi32>) -> vector<[8]xf32>
  llvm.return
}

// -----

llvm.func @f(%i1: i1, %i: i32, %p: !llvm.ptr) {
  llvm.intr.assume %i1 : i1
  llvm.intr.assume %i1 ["align"(%p, %i : !llvm.ptr, i32), "cold"()] : i1
  llvm.intr.assume %i1 [] : i1
  llvm.return
}

// -----

llvm.func @f(%i1: i1) {
  // expected-error @below {{expected 1 operand bundle tags, but actually got 0}}
  "llvm.intr.assume"(%i1) <{op_bundle_sizes = array<i32: 0>}> : (i1) -> ()
  llvm.return
}

// -----

llvm.func @f(%i1: i1, %p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.intr.assume' expected string}}
  // expected-error @below {{custom op 'llvm.intr.assume' expect operand bundle tag}}
  llvm.intr.assume %i1 [align(%p : !llvm.ptr)] : i1
  llvm.return
}

// -----

llvm.func @f(%i1: i1, %i: i32, %p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.intr.assume' number of operands and types do not match: got 2 operands and 1 types}}
  llvm.intr.assume %i1 ["align"(%p, %i : !llvm.ptr)] : i1
  llvm.return
}

// -----

llvm.func @f(%i1: i1, %p: !llvm.ptr) {
  // expected-error @below {{expected ']'}}
  llvm.intr.assume %i1 ["align"(%p : !llvm.ptr) : i1
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  %0 = llvm.inline_asm has_side_effects tail_call_kind = <tail> asm_dialect = intel "bswap $0", "=r,r" %i : (i32) -> i32
  llvm.inline_asm "nop", "" : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.inline_asm' op tail call kind 'musttail' is not supported by this operation}}
  llvm.inline_asm tail_call_kind = <musttail> "nop", "" : () -> ()
  llvm.return
}

// -----

// Overflow flags
llvm.func @f(%i: i32, %j: i32) {
  %0 = llvm.add %i, %j overflow<nsw, nuw> : i32
  %1 = "llvm.mul"(%i, %j) <{overflowFlags = #llvm.overflow<nuw>}> : (i32, i32) -> i32
  %2 = "llvm.sub"(%i, %j) <{overflowFlags = 1 : i8}> : (i32, i32) -> i32
  %3 = llvm.shl %i, %j overflow<none> : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  // expected-error @below {{invalid properties {overflowFlags = "nsw"} for op llvm.add: expected ::mlir::LLVM::IntegerOverflowFlagsAttr or IntegerAttr storage for ::mlir::LLVM::IntegerOverflowFlags}}
  %0 = "llvm.add"(%i, %j) <{overflowFlags = "nsw"}> : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  // expected-error @below {{'llvm.add' op property 'overflowFlags' failed to satisfy constraint: LLVM integer overflow flags}}
  %0 = "llvm.add"(%i, %j) <{overflowFlags = 4 : i32}> : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  %0 = "llvm.add"(%i, %j) {overflowFlags = #llvm.overflow<nuw>} : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  %0 = llvm.add %i, %j {overflowFlags = 1 : i32} : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  %0 = llvm.add %i, %j overflow<nuw> {overflowFlags = "x"} : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  // expected-error @below {{custom op 'llvm.add' expected one of [none, nsw, nuw] for LLVM integer overflow flags, got: wrap}}
  %0 = llvm.add %i, %j overflow<wrap> : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %j: i32) {
  // expected-error @below {{custom op 'llvm.add' expected keyword for LLVM integer overflow flags}}
  %0 = llvm.add %i, %j overflow<> : i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{invalid properties {elem_type = i8, noWrapFlags, rawConstantIndices = array<i32: 0>} for op llvm.getelementptr: expected IntegerAttr storage for ::mlir::LLVM::GEPNoWrapFlags}}
  %0 = "llvm.getelementptr"(%p) <{elem_type = i8, noWrapFlags = unit, rawConstantIndices = array<i32: 0>}> : (!llvm.ptr) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op property 'noWrapFlags' failed to satisfy constraint: ::mlir::LLVM::GEPNoWrapFlags}}
  %0 = "llvm.getelementptr"(%p) <{elem_type = i8, noWrapFlags = 8, rawConstantIndices = array<i32: 0>}> : (!llvm.ptr) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op property 'noWrapFlags' failed to satisfy constraint: ::mlir::LLVM::GEPNoWrapFlags}}
  %0 = "llvm.getelementptr"(%p) <{noWrapFlags = 8}> : (!llvm.ptr) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  llvm.inline_asm asm_dialect = att "nop", "" : () -> ()
  llvm.return
}

// -----

// Metadata
#domain = #llvm.alias_scope_domain<id = "d">
#scope = #llvm.alias_scope<id = "s", domain = #domain>
#root = #llvm.tbaa_root<id = "r">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
llvm.func @f(%a: !llvm.ptr, %b: i32) {
  llvm.store %b, %a {alias_scopes = [#scope], tbaa = [#tag], llvm.mmra = #llvm.mmra_tag<"a":"b">} : i32, !llvm.ptr
  "llvm.intr.memcpy"(%a, %a, %b) <{isVolatile = false, noalias_scopes = [#scope]}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.store' 'llvm.store' op attribute 'tbaa' failed to satisfy constraint: LLVM dialect TBAA tag metadata array}}
  llvm.store %i, %p {tbaa = [1]} : i32, !llvm.ptr
  llvm.return
}

// -----

// Interleaving keeps the type of the elements.
llvm.func @f(%v: vector<4xf32>) {
  // expected-error @below {{failed to verify that result has twice as many elements as 'vec1'}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xf32>, vector<4xf32>) -> vector<8xi32>
  llvm.return
}

// -----

// LLVM's vectors have one dimension.
func.func @f(%p: !llvm.ptr, %v: vector<f32>) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR floating point type}}
  %0 = llvm.atomicrmw fadd %p, %v monotonic : !llvm.ptr, vector<f32>
  return
}
