// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Spellings of one type are the same type, and different types differ.

%v = "x.def"() : () -> memref<2 x f32, 0>
"x.use"(%v) : (memref<2xf32>) -> ()

// -----

%v = "x.def"() : () -> memref<2xf32, affine_map<(i) -> (i)>>
"x.use"(%v) : (memref<2xf32>) -> ()

// -----

%v = "x.def"() : () -> memref<2xf32, affine_map<(i) -> (i * 1 + 0)>>
"x.use"(%v) : (memref<2xf32>) -> ()

// -----

%v = "x.def"() : () -> memref<2xf32, affine_map<(i) -> (i + i)>>
"x.use"(%v) : (memref<2xf32, affine_map<(j) -> (2 * j)>>) -> ()

// -----

%v = "x.def"() : () -> memref<2xf32, affine_map<(i) -> (i * 8 floordiv 4)>>
"x.use"(%v) : (memref<2xf32, affine_map<(i) -> (i * 2)>>) -> ()

// -----

%v = "x.def"() : () -> tensor<2xf32, {a = 255 : i8, b = 1.50}>
"x.use"(%v) : (tensor<2xf32, {b = 1.5, a = -1 : i8}>) -> ()

// -----

%v = "x.def"() : () -> tensor<2xf32, dense<[1, 1]> : tensor<2xi8>>
"x.use"(%v) : (tensor<2xf32, dense<"0x01"> : tensor<2xi8>>) -> ()

// -----

%v = "x.def"() : () -> !foo<bar<1>>
"x.use"(%v) : (!foo.bar<1>) -> ()

// -----

%v = "x.def"() : () -> !async.value<tensor<2 x f32>>
"x.use"(%v) : (!async.value<tensor<2xf32>>) -> ()

// -----

%v = "x.def"() : () -> !async.value<memref<2xf32, 0>>
"x.use"(%v) : (!async.value<memref<2xf32>>) -> ()

// -----

// expected-note @+1 {{prior use here}}
%v = "x.def"() : () -> memref<2xf32, strided<[1]>>
// expected-error @+1 {{use of value '%v' expects different type than prior uses: 'memref<2xf32>' vs 'memref<2xf32, strided<[1]>>'}}
"x.use"(%v) : (memref<2xf32>) -> ()

// -----

// expected-note @+1 {{prior use here}}
%v = "x.def"() : () -> memref<2xf32, affine_map<(i) -> (i + 1)>>
// expected-error @+1 {{use of value '%v' expects different type than prior uses: 'memref<2xf32, affine_map<(d0) -> (d0 + 2)>>' vs 'memref<2xf32, affine_map<(d0) -> (d0 + 1)>>'}}
"x.use"(%v) : (memref<2xf32, affine_map<(i) -> (i + 2)>>) -> ()

// -----

// expected-note @+1 {{prior use here}}
%v = "x.def"() : () -> vector<[2]xf32>
// expected-error @+1 {{use of value '%v' expects different type than prior uses: 'vector<2xf32>' vs 'vector<[2]xf32>'}}
"x.use"(%v) : (vector<2xf32>) -> ()

// -----

// expected-note @+1 {{prior use here}}
%v = "x.def"() : () -> !foo.bar<1>
// expected-error @+1 {{use of value '%v' expects different type than prior uses: '!foo.bar< 1>' vs '!foo.bar<1>'}}
"x.use"(%v) : (!foo.bar< 1>) -> ()

// -----

// expected-note @+1 {{prior use here}}
%v = "x.def"() : () -> !async.value<f32>
// expected-error @+1 {{use of value '%v' expects different type than prior uses: '!async.value<i32>' vs '!async.value<f32>'}}
"x.use"(%v) : (!async.value<i32>) -> ()

// -----

// expected-note @+1 {{prior use here}}
%v = "x.def"() : () -> memref<2xf32, #gpu.address_space<global>>
// expected-error @+1 {{use of value '%v' expects different type than prior uses: 'memref<2xf32, #gpu.address_space<private>>' vs 'memref<2xf32, #gpu.address_space<global>>'}}
"x.use"(%v) : (memref<2xf32, #gpu.address_space<private>>) -> ()

// -----

!t = i32
%v = "x.def"() : () -> !async.value<!t>
"x.use"(%v) : (!async.value<i32>) -> ()
