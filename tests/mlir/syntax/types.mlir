// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Builtin types: first what is valid, then each error.

!v0 = tuple<i0, si8, ui16, i16777215, index, none, bf16, tf32, f80, f8E4M3FN, f4E2M1FN>
!v1 = (i32, () -> ()) -> (() -> i32)
!v2 = vector<4x[8]x2xf32>
!v3 = vector<f32>
!v4 = tensor<0x0x?x4xcomplex<i8>, "encoding">
!v5 = tensor<4 x ? x vector<2xi1>>
!v6 = tensor<9223372036854775807x!foo.bar>
!v7 = memref<*xmemref<f32>, 1>
!v8 = memref<4x?xf32, strided<[?, -1], offset: ?>, {space = 1}>
!v9 = vector<2x!llvm.ptr>

// -----

// expected-error @+1 {{expected non-function type}}
!t = 42

// -----

// expected-error @+1 {{integer bitwidth is limited to 16777215 bits}}
!t = i16777216

// -----

// expected-error @+1 {{invalid integer width}}
!t = i99999999999

// -----

// expected-error @+1 {{expected '->' in function type}}
!t = (i32) i32

// -----

// expected-error @+1 {{expected '>' in tuple type}}
!t = tuple<i32

// -----

// expected-error @+1 {{invalid element type for complex}}
!t = complex<index>

// -----

// expected-error @+1 {{vector types must have positive constant sizes but got 4, 0}}
!t = vector<4x0xf32>

// -----

// expected-error @+1 {{missing ']' closing scalable dimension}}
!t = vector<[4xf32>

// -----

// expected-error @+1 {{expected non-function type}}
!t = vector<?xf32>

// -----

// expected-error @+1 {{failed to verify 'elementType': VectorElementTypeInterface instance}}
!t = vector<2xcomplex<f32>>

// -----

// expected-error @+1 {{failed to verify 'elementType': VectorElementTypeInterface instance}}
!t = vector<2x!llvm.void>

// -----

// expected-error @+1 {{expected 'x' in dimension list}}
!t = tensor<4f32>

// -----

// expected-error @+1 {{invalid dimension}}
!t = tensor<1x9223372036854775808xf32>

// -----

// expected-error @+1 {{invalid tensor element type}}
!t = tensor<2xtuple<>>

// -----

!t = tensor<*xf32, "encoding">
// expected-error @+1 {{cannot apply encoding to unranked tensor}}

// -----

// expected-error @+1 {{invalid memref element type}}
!t = memref<2xtensor<f32>>

// -----

// expected-error @+1 {{invalid memref element type}}
!t = memref<2x!foo.bar>

// -----

// expected-error @+1 {{expected ',' or '>' in memref type}}
!t = memref<2xf32 1>

// -----

// expected-error @+1 {{expected list element}}
!t = memref<2xf32, >

// -----

// expected-error @+1 {{multiple memory spaces specified in memref type}}
!t = memref<2xf32, 1, 2>

// -----

// expected-error @+1 {{expected memory space to be last in memref type}}
!t = memref<2xf32, 1, strided<[1]>>

// -----

// expected-error @+1 {{cannot have affine map for unranked memref type}}
!t = memref<*xf32, strided<[]>>

// -----

// expected-error @+1 {{expected the number of strides to match the rank}}
!t = memref<2xf32, strided<[2, 1]>>

// -----

// expected-error @+1 {{memref layout mismatch between rank and affine map: 1 != 2}}
!t = memref<2xf32, affine_map<(i, j) -> (i)>>

// -----

// expected-error @+1 {{unsupported memory space Attribute}}
!t = memref<2xf32, [1]>

// -----

// expected-error @+1 {{unsupported memory space Attribute}}
!t = memref<2xf32, #foo.space>

// -----

// expected-error @+1 {{undefined symbol alias id 'missing'}}
!t = !missing

// -----

// expected-error @+1 {{dialect 'func' provides no type parsing hook}}
!t = !func.thing

// -----

// expected-error @+1 {{unbalanced '(' character in pretty dialect name}}
!t = !foo.bar<(]>

// -----

// expected-error @+1 {{invalid dialect namespace '"a-b"'}}
!t = !a-b.c

// -----

!t = i32
// expected-error @+1 {{redefinition of type alias id 't'}}
!t = i64

// -----

// expected-error @+1 {{type names with a '.' are reserved for dialect-defined names}}
!a.b = i32

// -----

// expected-error @+1 {{expected '=' in type alias definition}}
!t i32
