// RUN: mlir-opt %s --split-input-file --verify-diagnostics

// Every op, in custom form.
llvm.comdat @groups {
  llvm.comdat_selector @any any
  llvm.comdat_selector @sized samesize
}
llvm.mlir.global internal constant @text("hi\00")
llvm.mlir.global external hidden thread_local unnamed_addr @counter(0 : i32) comdat(@groups::@any) {alignment = 8 : i64} : i32
llvm.mlir.global common @zeros([0 : i32, 0.0 : f32]) : !llvm.struct<(i32, f32)>
llvm.mlir.global appending @list() {addr_space = 3 : i32} : !llvm.array<0 x ptr>
llvm.mlir.global private @pointer() : !llvm.ptr {
  %0 = llvm.mlir.addressof @text : !llvm.ptr<0>
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias weak @other_name : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @resolve : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc internal hidden @chosen : !llvm.func<void ()>, !llvm.ptr @other_name {dso_local}
llvm.mlir.global_ctors ctors = [@start], priorities = [0 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@start], priorities = [1 : i32], data = [@counter]
llvm.func @printf(!llvm.ptr {llvm.noalias, llvm.align = 4 : i64}, ...) -> (i32 {llvm.signext})
llvm.func extern_weak @maybe()
llvm.func @resolve() -> !llvm.ptr {
  %0 = llvm.dso_local_equivalent @start : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func internal protected local_unnamed_addr fastcc @start() vscale_range(1, 4) comdat(@groups::@sized) attributes {no_inline, optimize_none} {
  %0 = llvm.mlir.addressof @list : !llvm.ptr<3>
  %1 = llvm.blockaddress <function = @start, tag = <id = 7>> : !llvm.ptr
  llvm.blocktag <id = 7>
  %2 = llvm.call @printf(%1, %0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr<3>) -> i32
  llvm.call fastcc tail @start() ["a"(%2, %0 : i32, !llvm.ptr<3>), "b"()] {no_unwind} : () -> ()
  %3 = llvm.call %1(%2) ["c"(%2 : i32)] : !llvm.ptr, (i32) -> f32
  llvm.call @chosen() [] : () -> ()
  llvm.return
}

// -----

// One type, spelled in several ways.
!pair = !llvm.struct<(i32, !llvm.ptr<0>)>
llvm.func @f(!llvm.array<2 x struct<(i32,ptr)>>, !llvm.struct<"node", packed (i8, vector<2xf32>)>, !llvm.struct<"handle", opaque>, !llvm.target<"spirv.Event">)
llvm.func @g(%a: !llvm.array< 2 x !pair >, %b: !llvm<struct<"node", packed (i8, vector<2xf32>)>>, %c: !llvm.struct<"handle",opaque>, %d: !llvm.target< "spirv.Event" >) {
  llvm.call @f(%a, %b, %c, %d) : (!llvm.array<2 x !pair>, !llvm.struct<"node", packed (i8, vector<2xf32>)>, !llvm.struct<"handle", opaque>, !llvm.target<"spirv.Event">) -> ()
  llvm.return
}

// -----

// Types are printed as MLIR prints them.
func.func @f(%a: !llvm.struct<"s",packed(!llvm.array<2 x !llvm.ptr<1>>,struct<()>,!llvm.struct<"o",opaque>)>) -> !llvm.func<!llvm.void(i8,...)> {
  // expected-error @below {{type of return operand 0 ('!llvm.struct<"s", packed (array<2 x ptr<1>>, struct<()>, struct<"o", opaque>)>') doesn't match function result type ('!llvm.func<void (i8, ...)>') in function @f}}
  return %a : !llvm.struct<"s",packed(!llvm.array<2 x !llvm.ptr<1>>,struct<()>,!llvm.struct<"o",opaque>)>
}

// -----

// expected-error @below {{unknown LLVM type: pointer}}
func.func private @f(!llvm.pointer)

// -----

// expected-error @below {{unexpected type, expected keyword}}
func.func private @f(!llvm.i32)

// -----

// expected-error @below {{invalid array element type: '!llvm.void'}}
func.func private @f(!llvm.array<2 x void>)

// -----

// expected-error @below {{expected 'x'}}
func.func private @f(!llvm.array<2 i8>)

// -----

// expected-error @below {{invalid LLVM structure element type: '!llvm.label'}}
func.func private @f(!llvm.struct<(label)>)

// -----

// expected-error @below {{only identified structs can be opaque}}
func.func private @f(!llvm.struct<opaque>)

// -----

// expected-error @below {{identified type already used with a different body}}
func.func private @f(!llvm.struct<"a", (i32)>, !llvm.struct<"a", (f32)>)

// -----

// expected-error @below {{redeclaring defined struct as opaque}}
func.func private @f(!llvm.struct<"a", (i8)>, !llvm.struct<"a", opaque>)

// -----

// Two structs that hold each other, written from either end.
func.func private @f(!llvm.struct<"a", (struct<"b", (struct<"a">)>)>, !llvm.struct<"b", (struct<"a", (struct<"b">)>)>)

// -----

// expected-error @below {{expected valid keyword}}
func.func private @f(!llvm.struct<(4)>)

// -----

// expected-error @below {{invalid function result type: '!llvm.metadata'}}
func.func private @f(!llvm.func<metadata ()>)

// -----

// expected-error @below {{invalid function argument type: '!llvm.void'}}
func.func private @f(!llvm.func<void (void)>)

// -----

// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected LLVM type for function arguments}}
llvm.func @f(index)

// -----

// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected LLVM type for function results'tensor<f32>'}}
llvm.func @f() -> tensor<f32>

// -----

// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected zero or one function result}}
llvm.func @f() -> (i32, i32)

// -----

// expected-error @below {{'llvm.func' op functions cannot have 'common' linkage}}
llvm.func common @f()

// -----

// expected-error @below {{'llvm.func' op external functions must have 'external' or 'extern_weak' linkage}}
llvm.func internal @f()

// -----

// expected-error @below {{expected comdat symbol}}
llvm.func @f() comdat(@groups::@missing)

// -----

// expected-error @below {{custom op 'llvm.func' invalid kind of attribute specified}}
llvm.func @f() comdat(1)

// -----

// expected-error @below {{no_inline and always_inline attributes are incompatible}}
llvm.func @f() attributes {no_inline, always_inline} {
  llvm.return
}

// -----

// expected-error @below {{'llvm.func' op with optimize_none must also be no_inline}}
llvm.func @f() attributes {optimize_none} {
  llvm.return
}

// -----

// expected-error @below {{'llvm.func' op attribute 'function_type' failed to satisfy constraint: type attribute of LLVM function type}}
"llvm.func"() <{sym_name = "f", function_type = () -> ()}> ({}) : () -> ()

// -----

// expected-error @below {{'llvm.func' op entry block argument #0 is not of LLVM type}}
"llvm.func"() <{sym_name = "f", function_type = !llvm.func<void (index)>}> ({
^entry(%a: index):
  llvm.return
}) : () -> ()

// -----

// expected-error @below {{"llvm.noalias" attribute attached to non-pointer LLVM type}}
llvm.func @f(i32 {llvm.noalias})

// -----

// expected-error @below {{"llvm.zeroext" attribute attached to non-integer LLVM type}}
llvm.func @f(f32 {llvm.zeroext})

// -----

// expected-error @below {{"llvm.byval" should be a type attribute}}
llvm.func @f(!llvm.ptr {llvm.byval})

// -----

// expected-error @below {{"llvm.align" should be an integer attribute}}
llvm.func @f(!llvm.ptr {llvm.align})

// -----

// expected-error @below {{"llvm.noalias" should be a unit attribute}}
func.func private @f(memref<f32> {llvm.noalias = true})

// -----

// expected-error @below {{"llvm.nocapture" is not a valid result attribute}}
llvm.func @f() -> (!llvm.ptr {llvm.nocapture})

// -----

// expected-error @below {{cannot attach result attributes to functions with a void return}}
func.func private @f() -> (!llvm.void {llvm.noundef})

// -----

// expected-error @below {{'builtin.module' op expected 'llvm.data_layout' to be a string attributes}}
module attributes {llvm.data_layout = 1} {}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f(%a: i32) {
  // expected-error @below {{'llvm.return' op expected no operands}}
  llvm.return %a : i32
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f() -> i32 {
  // expected-error @below {{'llvm.return' op expected 1 operand}}
  llvm.return
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f(%a: i32) -> i64 {
  // expected-error @below {{'llvm.return' op mismatching result types}}
  llvm.return %a : i32
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{'llvm.return' op operand #0 must be LLVM dialect-compatible type, but got 'index'}}
  llvm.return %a : index
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 1>
  // expected-error @below {{duplicate block tag '1' in the same function:}}
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.blockaddress' op expects an existing block label target in the referenced function}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 2>> : !llvm.ptr
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

// expected-error @below {{'llvm.call' op 'missing' does not reference a symbol in the current scope}}
llvm.call @missing() : () -> ()

// -----

func.func private @f()
// expected-error @below {{'llvm.call' op 'f' does not reference a valid LLVM function or IFunc}}
llvm.call @f() : () -> ()

// -----

llvm.func @f(i32)
// expected-error @below {{'llvm.call' op incorrect number of operands (0) for callee (expecting: 1)}}
llvm.call @f() : () -> ()

// -----

llvm.func @f(...)
// expected-error @below {{'llvm.call' op missing var_callee_type attribute for vararg call}}
llvm.call @f() : () -> ()

// -----

llvm.func @f(i32, ...)
// expected-error @below {{'llvm.call' op incorrect number of operands (0) for varargs callee (expecting at least: 1)}}
llvm.call @f() vararg(!llvm.func<void (...)>) : () -> ()

// -----

llvm.func @f(%a: i32) {
  // expected-error @below {{'llvm.call' op operand type mismatch for operand 0: 'i32' != 'i64'}}
  llvm.call @g(%a) : (i32) -> ()
  llvm.return
}
llvm.func @g(i64)

// -----

llvm.func @f() -> i32
// expected-error @below {{'llvm.call' op expected function call to produce a value}}
llvm.call @f() : () -> ()

// -----

llvm.func @f()
// expected-error @below {{'llvm.call' op calling function with void result must not produce values}}
%0 = llvm.call @f() : () -> i32

// -----

llvm.func @f() -> i64
// expected-error @below {{'llvm.call' op result type mismatch: 'i32' != 'i64'}}
%0 = llvm.call @f() : () -> i32

// -----

// expected-error @below {{'llvm.call' op expected var_callee_type to be a variadic function type}}
llvm.call @f() vararg(!llvm.func<void ()>) : () -> ()

// -----

// expected-error @below {{'llvm.call' op expected var_callee_type to have at most 0 parameters}}
llvm.call @f() vararg(!llvm.func<void (i32, ...)>) : () -> ()

// -----

// expected-error @below {{'llvm.call' op expected var_callee_type to return void}}
llvm.call @f() vararg(!llvm.func<i32 (...)>) : () -> ()

// -----

// expected-error @below {{'llvm.call' op var_callee_type return type mismatch: 'i32' != 'f32'}}
%0 = llvm.call @f() vararg(!llvm.func<i32 (...)>) : () -> f32

// -----

llvm.func @f(%p: !llvm.ptr, %a: f32) {
  // expected-error @below {{'llvm.call' op var_callee_type parameter type mismatch: 'i32' != 'f32'}}
  llvm.call %p(%a) vararg(!llvm.func<void (i32, ...)>) : !llvm.ptr, (f32) -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error @below {{'llvm.call' op indirect call expects a pointer as callee: 'i32'}}
  llvm.call %a() : i32, () -> ()
  llvm.return
}

// -----

// expected-error @below {{custom op 'llvm.call' expected indirect call to have 2 trailing types}}
llvm.call %p() : !llvm.ptr

// -----

// expected-error @below {{custom op 'llvm.call' expected function with 0 or 1 result}}
llvm.call @f() : () -> (i32, i32)

// -----

// expected-error @below {{custom op 'llvm.call' expected a non-void result type}}
llvm.call @f() : () -> !llvm.void

// -----

// expected-error @below {{custom op 'llvm.call' expected direct call to have 1 trailing types}}
llvm.call @f() : ()

// -----

// expected-error @below {{custom op 'llvm.call' expected trailing function type}}
llvm.call %p() : !llvm.ptr, ()

// -----

// expected-error @below {{custom op 'llvm.func' attribute 'linkage' occurs more than once in the attribute list}}
llvm.func @f() attributes {linkage = #llvm.linkage<weak>}

// -----

// An entry that its property cannot hold is dropped.
llvm.func @f() attributes {section = 1}

// -----

// expected-error @below {{'llvm.mlir.global' op expects type to be a valid element type for an LLVM global}}
llvm.mlir.global @g() : !emitc.size_t

// -----

// expected-error @below {{custom op 'llvm.call' expected 1 types for operand bundle operands for operand bundle #0, but actually got 2}}
llvm.call @f() ["tag"(%a : i32, i32)] : () -> ()

// -----

// expected-error @below {{'llvm.call' op must have either a `callee` attribute or at least an operand}}
"llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()

// -----

// expected-error @below {{'llvm.call' op op_bundle_operands count (0) does not match with the total size (1) specified in attribute 'op_bundle_sizes'}}
"llvm.call"() <{op_bundle_sizes = array<i32: 1>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()

// -----

// expected-error @below {{'llvm.call' op 'op_bundle_sizes' attribute cannot have negative elements}}
"llvm.call"() <{op_bundle_sizes = array<i32: -1>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()

// -----

// expected-error @below {{expected 1 operand bundle tags, but actually got 0}}
"llvm.call"() <{op_bundle_sizes = array<i32: 0>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()

// -----

// expected-error @below {{operand bundle tag must be a StringAttr}}
llvm.call @f() {op_bundle_tags = [1]} : () -> ()

// -----

// expected-error @below {{custom op 'llvm.mlir.global' type can only be omitted for string globals}}
llvm.mlir.global @g(1 : i32)

// -----

// expected-error @below {{custom op 'llvm.mlir.global' expected zero or one type}}
llvm.mlir.global @g() : i32, i32

// -----

// expected-error @below {{'llvm.mlir.global' op expects type to be a valid element type for an LLVM global}}
llvm.mlir.global @g() : !llvm.label

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.global' op symbol's parent must have the SymbolTable trait}}
  llvm.mlir.global @g() : i32
  return
}

// -----

"test.symbol_scope"() ({
  // expected-error @below {{'llvm.mlir.global' op must appear at the module level}}
  llvm.mlir.global @g() : i32
  "test.finish"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'llvm.mlir.global' op requires an i8 array type of the length equal to that of the string attribute}}
llvm.mlir.global @g("abc") : !llvm.array<2 x i8>

// -----

// expected-error @below {{'llvm.mlir.global' op this target extension type cannot be used in a global}}
llvm.mlir.global @g() : !llvm.target<"other">

// -----

// expected-error @below {{'llvm.mlir.global' op global with target extension type can only be initialized with zero-initializer}}
llvm.mlir.global @g(0 : i64) : !llvm.target<"spirv.Event">

// -----

// expected-error @below {{'llvm.mlir.global' op expected zero value for 'common' linkage}}
llvm.mlir.global common @g(1 : i32) : i32

// -----

// expected-error @below {{'llvm.mlir.global' op expected array type for 'appending' linkage}}
llvm.mlir.global appending @g() : i32

// -----

// expected-error @below {{alignment attribute is not a power of 2}}
llvm.mlir.global @g() {alignment = 3 : i64} : i32

// -----

// expected-error @below {{'llvm.mlir.global' op requires visibility attribute 'sym_visibility' to be a string attribute, but got 1 : i64}}
llvm.mlir.global @g() {sym_visibility = 1} : i32

// -----

// expected-error @below {{'llvm.mlir.global' op initializer region cannot return void}}
llvm.mlir.global @g() : i32 {
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.global' op initializer region type '!llvm.ptr' does not match global type 'i32'}}
llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.func @f() -> i32
llvm.mlir.global @g() : i32 {
  // expected-error @below {{ops with side effects not allowed in global initializers}}
  %0 = llvm.call @f() : () -> i32
  llvm.return %0 : i32
}

// -----

// expected-error @below {{'llvm.mlir.global' op cannot have both initializer value and region}}
llvm.mlir.global @g(0 : i32) : i32 {
  %0 = llvm.mlir.constant(0 : i32) : i32
  llvm.return %0 : i32
}

// -----

// expected-error @below {{'llvm.mlir.addressof' op must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'}}
%0 = llvm.mlir.addressof @missing : !llvm.ptr

// -----

llvm.mlir.global @g() {addr_space = 1 : i32} : i32
// expected-error @below {{'llvm.mlir.addressof' op pointer address space must match address space of the referenced global or alias}}
%0 = llvm.mlir.addressof @g : !llvm.ptr

// -----

// expected-error @below {{'llvm.mlir.addressof' op result #0 must be LLVM pointer type, but got 'i64'}}
%0 = llvm.mlir.addressof @g : i64

// -----

// expected-error @below {{'llvm.mlir.alias' op expects type to be a valid element type for an LLVM global alias}}
llvm.mlir.alias @a : index {
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.alias' op 'common' linkage not supported in aliases, available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, external or available_externally}}
llvm.mlir.alias common @a : i32 {
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.alias' op initializer region must always return a pointer}}
llvm.mlir.alias @a : i32 {
  llvm.return
}

// -----

llvm.func @f() -> !llvm.ptr
llvm.mlir.alias @a : i32 {
  // expected-error @below {{ops with side effects are not allowed in alias initializers}}
  %0 = llvm.call @f() : () -> !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{'llvm.dso_local_equivalent' op must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'}}
%0 = llvm.dso_local_equivalent @missing : !llvm.ptr

// -----

llvm.func extern_weak @f()
// expected-error @below {{'llvm.dso_local_equivalent' op target function with 'extern_weak' linkage not allowed}}
%0 = llvm.dso_local_equivalent @f : !llvm.ptr

// -----

llvm.mlir.global @g() : i32
llvm.mlir.alias @a : i32 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// expected-error @below {{'llvm.dso_local_equivalent' op must reference an alias to a function}}
%1 = llvm.dso_local_equivalent @a : !llvm.ptr

// -----

// expected-error @below {{'llvm.mlir.ifunc' op 'common' linkage not supported in ifuncs, available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, or external linkage}}
llvm.mlir.ifunc common @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.mlir.global @r() : i32
// expected-error @below {{'llvm.mlir.ifunc' op must have a function resolver}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @r() -> !llvm.ptr
// expected-error @below {{'llvm.mlir.ifunc' op resolver must be a definition}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @r() {
  llvm.return
}
// expected-error @below {{'llvm.mlir.ifunc' op resolver must return a pointer}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @r(%p: !llvm.ptr) -> !llvm.ptr {
  llvm.return %p : !llvm.ptr
}
// expected-error @below {{'llvm.mlir.ifunc' op resolver has incorrect type}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr<1> @r

// -----

// expected-error @below {{'llvm.call' op callee does not have a functional type: 'i32'}}
llvm.call @i() : () -> ()
llvm.mlir.ifunc @i : i32, !llvm.ptr @i

// -----

// expected-error @below {{'llvm.mlir.global_ctors' op 'missing' does not reference a valid LLVM function}}
llvm.mlir.global_ctors ctors = [@missing], priorities = [0 : i32], data = [#llvm.zero]

// -----

llvm.func @f()
// expected-error @below {{'llvm.mlir.global_dtors' op 'f' does not have a definition}}
llvm.mlir.global_dtors dtors = [@f], priorities = [0 : i32], data = [#llvm.zero]

// -----

// expected-error @below {{ctors, priorities, and data must have the same number of elements}}
llvm.mlir.global_ctors ctors = [@f], priorities = [], data = [#llvm.zero]

// -----

// expected-error @below {{data element must be symbol or #llvm.zero}}
llvm.mlir.global_dtors dtors = [@f], priorities = [0 : i32], data = [0]

// -----

llvm.comdat @groups {
  // expected-error @below {{only comdat selector symbols can appear in a comdat region}}
  llvm.func @f()
}

// -----

llvm.comdat @groups {
  // expected-error @below {{custom op 'llvm.comdat_selector' expected string or keyword containing one of the following enum values for attribute 'comdat' [any, exactmatch, largest, nodeduplicate, samesize]}}
  llvm.comdat_selector @s smallest
}
