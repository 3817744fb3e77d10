// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Dense and sparse literals and resources: first what is valid, then each error.

#v0 = dense<[[1, 2], [3, -4]]> : tensor<2x2xi8>
#v1 = dense<[1.0, 0x7F800000]> : vector<2xf32>
#v2 = dense<(1, 2)> : tensor<4xcomplex<i8>>
#v3 = dense<"0x01000200"> : tensor<2xi16>
#v4 = dense<"0xFF"> : tensor<12xi1>
#v5 = dense<["a", "b"]> : tensor<2x!foo.string>
#v6 = dense<> : tensor<0xf32>
#v7 = sparse<[[0, 1], [1, 1]], [1, 2]> : tensor<2x2xi32>
#v8 = sparse<0, 1> : tensor<2x2xi32>
#v9 = dense_resource<blob> : tensor<1xi8>
{-# dialect_resources: {builtin: {blob: "0x0100000007"}}, external_resources: {x: {a: true}} #-}

// -----

// expected-error @+1 {{elements literal must be a shaped type}}
#a = dense<1> : i32

// -----

// expected-error @+1 {{elements literal type must have static shape}}
#a = dense<1> : tensor<?xi32>

// -----

// expected-error @+1 {{inferred shape of elements literal ([2]) does not match type ([3])}}
#a = dense<[1, 2]> : tensor<3xi32>

// -----

// expected-error @+1 {{tensor literal is invalid; ranks are not consistent between elements}}
#a = dense<[[1], 2]> : tensor<2x1xi32>

// -----

// expected-error @+1 {{tensor literal is invalid; ranks are not consistent between elements}}
#a = dense<[[1], [2, 3]]> : tensor<2x1xi32>

// -----

// expected-error @+1 {{parsed zero elements, but type ('tensor<1xi32>') expected at least 1}}
#a = dense<> : tensor<1xi32>

// -----

// expected-error @+1 {{expected integer elements, but parsed floating-point}}
#a = dense<[1, 2.0]> : tensor<2xi32>

// -----

// expected-error @+2 {{unexpected decimal integer literal for a floating point value}}
// expected-note @+1 {{add a trailing dot to make the literal a float}}
#a = dense<[1.0, 2]> : tensor<2xf32>

// -----

// expected-error @+1 {{expected unsigned integer elements, but parsed negative value}}
#a = dense<-1> : tensor<ui8>

// -----

// expected-error @+1 {{expected i1 type for 'true' or 'false' values}}
#a = dense<true> : tensor<i8>

// -----

// expected-error @+1 {{integer constant out of range for type}}
#a = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 256]> : tensor<17xi8>

// -----

// expected-error @+1 {{expected integer or floating point literal}}
#a = dense<-x> : tensor<i8>

// -----

// expected-error @+1 {{parsed 1 elements, but type ('complex<i8>') expected 2 elements}}
#a = dense<1> : tensor<2xcomplex<i8>>

// -----

// expected-error @+1 {{parsed 2 elements, but type ('tensor<2xcomplex<i8>>') expected 4 elements}}
#a = dense<[1, 2]> : tensor<2xcomplex<i8>>

// -----

// expected-error @+1 {{expected string containing hex digits starting with `0x`}}
#a = dense<"FF"> : tensor<i8>

// -----

// expected-error @+1 {{elements hex data size is invalid for provided type: 'tensor<2xi16>'}}
#a = dense<"0x010203"> : tensor<2xi16>

// -----

// expected-error @+1 {{expected string token, got 1}}
#a = dense<1> : tensor<!foo.string>

// -----

// expected-error @+1 {{Expected '<' after 'sparse'}}
#a = sparse[]

// -----

// expected-error @+1 {{expected 1-d tensor for sparse element values}}
#a = sparse<[[0]], [[1]]> : tensor<2xi8>

// -----

// expected-error @+1 {{expected shape ([2]); inferred shape of indices literal ([1, 2]); inferred shape of values literal ([1])}}
#a = sparse<[[0, 0]], [1]> : tensor<2xi8>

// -----

// expected-error @+1 {{sparse index #1 is not contained within the value shape, with index=[1, 2], and type='tensor<2x2xi8>'}}
#a = sparse<[[0, 0], [1, 2]], [1, 2]> : tensor<2x2xi8>

// -----

// expected-error @+1 {{expected identifier key for 'resource' entry}}
#a = dense_resource<1> : tensor<i8>

// -----

// expected-error @+1 {{`dense_resource` expected a shaped type}}
#a = dense_resource<blob> : i8

// -----

// expected-error @+1 {{unknown key 'other' in file metadata dictionary}}
{-# other: {} #-}

// -----

// expected-error @+1 {{dialect 'foo' is unknown}}
{-# dialect_resources: {foo: {}} #-}

// -----

// expected-error @+1 {{unexpected 'resource' section for dialect 'func'}}
{-# dialect_resources: {func: {}} #-}

// -----

// expected-error @+1 {{expected hex string blob for key 'a'}}
{-# dialect_resources: {builtin: {a: "text"}} #-}

// -----

// expected-error @+1 {{expected hex string blob for key 'a' to encode alignment in first 4 bytes}}
{-# dialect_resources: {builtin: {a: "0x01"}} #-}

// -----

// expected-error @+1 {{expected hex string blob for key 'a' to encode alignment in first 4 bytes, but got non-power-of-2 value: 3}}
{-# dialect_resources: {builtin: {a: "0x03000000"}} #-}

// -----

// expected-error @+1 {{expected string value for key 'a'}}
{-# external_resources: {x: {a: 1}} #-}
