// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%a: memref<?x?xf32>, %b: index, %c: f32, %d: vector<3x2xi1>, %e: vector<2x3xf32>) {
  %0 = vector.transfer_read %a[%b, %b], %c : memref<?x?xf32>, vector<4xf32>
  %1 = vector.transfer_read %a[%b, %b], %c, %d {in_bounds = [true, false], permutation_map = affine_map<(i, j) -> (j, i)>} : memref<?x?xf32>, vector<2x3xf32>
  %2 = vector.transfer_read %a[%b, %b], %c {in_bounds = [true, true], permutation_map = affine_map<(i, j) -> (0, i)>} : memref<?x?xf32>, vector<2x3xf32>
  vector.transfer_write %e, %a[%b, %b], %d {permutation_map = affine_map<(i, j) -> (j, i)>, note} : vector<2x3xf32>, memref<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<8xvector<2xf32>>, %b: index, %c: vector<2xf32>, %d: tensor<f32>, %e: f32) {
  %0 = vector.transfer_read %a[%b], %c : tensor<8xvector<2xf32>>, vector<3x2xf32>
  %1 = vector.transfer_write %0, %a[%b] : vector<3x2xf32>, tensor<8xvector<2xf32>>
  %2 = vector.transfer_read %d[], %e : tensor<f32>, vector<f32>
  %3 = vector.transfer_read %d[], %e {permutation_map = affine_map<() -> (0)>} : tensor<f32>, vector<1xf32>
  return
}

// -----

func.func @f(%a: memref<4x4xf32>, %b: index, %c: vector<4xf32>, %d: memref<4xvector<4xf32>>, %e: memref<4xf32, strided<[2]>>) {
  %0 = vector.load %a[%b, %b] {alignment = 16} : memref<4x4xf32>, vector<4xf32>
  %1 = vector.load %d[%b] : memref<4xvector<4xf32>>, vector<4xf32>
  %2 = vector.load %e[%b] : memref<4xf32, strided<[2]>>, vector<1xf32>
  vector.store %c, %a[%b, %b] {nontemporal = true} : memref<4x4xf32>, vector<4xf32>
  %3 = vector.type_cast %a : memref<4x4xf32> to memref<vector<4x4xf32>>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: vector<4xi1>, %d: vector<4xf32>, %e: vector<4xi32>, %f: tensor<?xf32>) {
  %0 = vector.maskedload %a[%b], %c, %d : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %1 = vector.expandload %a[%b], %c, %d : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %2 = vector.gather %f[%b] [%e], %c, %d : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %a[%b], %c, %d : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.compressstore %a[%b], %c, %d : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.scatter %a[%b] [%e], %c, %d : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %3 = vector.scatter %f[%b] [%e], %c, %d : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: index) {
  %0 = vector.constant_mask [2, 4] : vector<3x[4]xi1>
  %1 = vector.constant_mask [1] : vector<i1>
  %2 = vector.create_mask %a, %a : vector<2x2xi1>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32, %d: vector<4xi1>, %e: vector<4xf32>) {
  %0 = vector.mask %d, %e { vector.transfer_read %a[%b], %c : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %d { vector.transfer_write %e, %a[%b] : vector<4xf32>, memref<?xf32> } {note} : vector<4xi1>
  %1 = vector.mask %d { vector.yield %e : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %d {} : vector<4xi1>
  %2 = vector.mask %d {
    %sum = vector.reduction <add>, %e : vector<4xf32> into f32
    vector.yield %sum : f32
  } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%a: vector<2x3xf32>, %b: vector<3xf32>, %c: vector<2xf32>, %d: vector<2x3xi1>) {
  %0 = vector.mask %d { vector.multi_reduction <add>, %a, %c [1] : vector<2x3xf32> to vector<2xf32> } : vector<2x3xi1> -> vector<2xf32>
  %1 = vector.mask %d { vector.outerproduct %c, %b : vector<2xf32>, vector<3xf32> } : vector<2x3xi1> -> vector<2x3xf32>
  %2 = vector.mask %d {
    vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      %a, %b, %c : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  } : vector<2x3xi1> -> vector<2xf32>
  return
}

// -----

// Transfers
func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{custom op 'vector.transfer_read' requires two types}}
  %0 = vector.transfer_read %a[%b], %c : memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{custom op 'vector.transfer_read' requires memref or ranked tensor type}}
  %0 = vector.transfer_read %a[%b], %c : f32, f32
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{custom op 'vector.transfer_write' requires vector type}}
  vector.transfer_write %c, %a[%b] : f32, f32
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{custom op 'vector.transfer_read' expected a custom permutation_map when rank(source) != rank(destination)}}
  %0 = vector.transfer_read %a[%b], %c : memref<?xf32>, vector<2x2xf32>
  return
}

// -----

func.func @f(%a: memref<f32>, %b: f32) {
  // expected-error @+1 {{custom op 'vector.transfer_read' expected a custom permutation_map when rank(source) != rank(destination)}}
  %0 = vector.transfer_read %a[], %b : memref<f32>, vector<1xf32>
  return
}

// -----

func.func @f(%a: memref<?xvector<2x2xf32>>, %b: index, %c: vector<2x2xf32>) {
  // expected-error @+1 {{custom op 'vector.transfer_read' expected a custom permutation_map when rank(source) != rank(destination)}}
  %0 = vector.transfer_read %a[%b], %c : memref<?xvector<2x2xf32>>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xvector<2xf32>>, %b: index, %c: vector<2xf32>) {
  // expected-error @+1 {{custom op 'vector.transfer_read' does not support masks with vector element type}}
  %0 = vector.transfer_read %a[%b], %c, %b : memref<?xvector<2xf32>>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{custom op 'vector.transfer_read' expected the same rank for the vector and the results of the permutation map}}
  %0 = vector.transfer_read %a[%b], %c, %b {permutation_map = affine_map<(i) -> (i, i)>} : memref<?xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{'vector.transfer_read' op requires 1 indices}}
  %0 = vector.transfer_read %a[%b, %b], %c : memref<?xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{'vector.transfer_read' op masked attribute has been removed. Use in_bounds instead.}}
  %0 = vector.transfer_read %a[%b], %c {masked} : memref<?xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{'vector.transfer_read' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type}}
  %0 = vector.transfer_read %a[%b], %c : memref<?xf32>, vector<3xf16>
  return
}

// -----

func.func @f(%a: memref<?xvector<2xf32>>, %b: index, %c: vector<2xf32>) {
  // expected-error @+1 {{'vector.transfer_read' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the minor 1-D vector of the source}}
  %0 = vector.transfer_read %a[%b], %c : memref<?xvector<2xf32>>, vector<3xf32>
  return
}

// -----

func.func @f(%a: memref<?xvector<2x2xf32>>, %b: index, %c: vector<2x2xf32>) {
  // expected-error @+1 {{'vector.transfer_read' op requires source vector element and vector result ranks to match.}}
  %0 = vector.transfer_read %a[%b], %c {permutation_map = affine_map<(i) -> (i)>} : memref<?xvector<2x2xf32>>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{'vector.transfer_read' op requires a permutation_map with result dims of the same rank as the vector type}}
  %0 = vector.transfer_read %a[%b], %c {permutation_map = affine_map<(i) -> ()>} : memref<?xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{'vector.transfer_read' op requires permutation_map without symbols}}
  %0 = vector.transfer_read %a[%b], %c {permutation_map = affine_map<(i)[n] -> (i)>} : memref<?xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{'vector.transfer_read' op requires a permutation_map with input dims of the same rank as the source type}}
  %0 = vector.transfer_read %a[%b], %c {permutation_map = affine_map<(i, j) -> (i)>} : memref<?xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{'vector.transfer_read' op expects the in_bounds attr of same rank as permutation_map results: affine_map<(d0) -> (d0)> vs inBounds of size: 0}}
  %0 = vector.transfer_read %a[%b], %c {in_bounds = []} : memref<?xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{'vector.transfer_read' op requires a projected permutation_map (at most one dim or the zero constant can appear in each result)}}
  %0 = vector.transfer_read %a[%b], %c {permutation_map = affine_map<(i) -> (i + 1)>} : memref<?xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32) {
  // expected-error @+1 {{'vector.transfer_read' op requires a permutation_map that is a permutation (found one dim used more than once)}}
  %0 = vector.transfer_read %a[%b], %c {permutation_map = affine_map<(i) -> (i, i)>} : memref<?xf32>, vector<2x2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: vector<2xf32>) {
  // expected-error @+1 {{'vector.transfer_write' op should not have broadcast dimensions}}
  vector.transfer_write %c, %a[%b] {permutation_map = affine_map<(i) -> (0)>} : vector<2xf32>, memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32, %d: vector<3xi1>) {
  // expected-error @+1 {{'vector.transfer_read' op inferred mask type ('vector<2xi1>') and mask operand type ('vector<3xi1>') don't match}}
  %0 = "vector.transfer_read"(%a, %b, %c, %d) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xf32>, index, f32, vector<3xi1>) -> vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %b: index, %c: f32, %d: vector<2xi1>) {
  // expected-error @+1 {{'vector.transfer_read' op requires source to be a memref or ranked tensor type}}
  %0 = "vector.transfer_read"(%a, %b, %c, %d) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(i) -> (i)>}> : (vector<2xf32>, index, f32, vector<2xi1>) -> vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: i32, %d: vector<2xi1>) {
  // expected-error @+1 {{'vector.transfer_read' op requires formal padding and source of the same elemental type}}
  %0 = "vector.transfer_read"(%a, %b, %c, %d) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xf32>, index, i32, vector<2xi1>) -> vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: none, %d: vector<2xi1>) {
  // expected-error @+1 {{'vector.transfer_read' op requires valid padding vector elemental type}}
  %0 = "vector.transfer_read"(%a, %b, %c, %d) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xf32>, index, none, vector<2xi1>) -> vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<vector<2xf32>>, %b: f32) {
  // expected-error @+1 {{'vector.transfer_read' op requires source element type and padding type to match.}}
  %0 = "vector.transfer_read"(%a, %b) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 0, 1, 0>, permutation_map = affine_map<() -> ()>}> : (memref<vector<2xf32>>, f32) -> vector<2xf32>
  return
}

// -----

// Loads and stores
func.func @f(%a: memref<4xf32, strided<[2]>>, %b: index) {
  // expected-error @+1 {{'vector.load' op most minor memref dim must have unit stride}}
  %0 = vector.load %a[%b] : memref<4xf32, strided<[2]>>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: index) {
  // expected-error @+1 {{'vector.load' op destination memref has lower rank than the result vector}}
  %0 = vector.load %a[%b] : memref<4xf32>, vector<2x2xf32>
  return
}

// -----

func.func @f(%a: memref<4xvector<4xf32>>, %b: index) {
  // expected-error @+1 {{'vector.load' op base memref and result vector types should match}}
  %0 = vector.load %a[%b] : memref<4xvector<4xf32>>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: index) {
  // expected-error @+1 {{'vector.load' op base and result element types should match}}
  %0 = vector.load %a[%b] : memref<4xf32>, vector<2xi32>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{'vector.load' op requires 1 indices}}
  %0 = vector.load %a[] : memref<4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: index, %c: vector<2x2xf32>) {
  // expected-error @+1 {{'vector.store' op source memref has lower rank than the vector to store}}
  vector.store %c, %a[%b] : memref<4xf32>, vector<2x2xf32>
  return
}

// -----

func.func @f(%a: memref<4xvector<4xf32>>, %b: index, %c: vector<2xf32>) {
  // expected-error @+1 {{'vector.store' op base memref and valueToStore vector types should match}}
  vector.store %c, %a[%b] : memref<4xvector<4xf32>>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: index, %c: vector<2xi32>) {
  // expected-error @+1 {{'vector.store' op base and valueToStore element type should match}}
  vector.store %c, %a[%b] : memref<4xf32>, vector<2xi32>
  return
}

// -----

func.func @f(%a: memref<4xi32>, %b: index, %c: vector<4xi1>, %d: vector<4xf32>) {
  // expected-error @+1 {{'vector.maskedload' op base and result element type should match}}
  %0 = vector.maskedload %a[%b], %c, %d : memref<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: index, %c: vector<2xi1>, %d: vector<4xf32>) {
  // expected-error @+1 {{'vector.maskedstore' op expected valueToStore shape to match mask shape}}
  vector.maskedstore %a[%b], %c, %d : memref<4xf32>, vector<2xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: index, %c: vector<4xi1>, %d: vector<2xf32>) {
  // expected-error @+1 {{'vector.maskedload' op expected pass_thru of same type as result type}}
  %0 = vector.maskedload %a[%b], %c, %d : memref<4xf32>, vector<4xi1>, vector<2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: index, %c: vector<2xi1>, %d: vector<4xf32>) {
  // expected-error @+1 {{'vector.expandload' op expected result dim to match mask dim}}
  %0 = vector.expandload %a[%b], %c, %d : memref<4xf32>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: vector<4xi1>, %c: vector<4xf32>) {
  // expected-error @+1 {{'vector.compressstore' op requires 1 indices}}
  vector.compressstore %a[], %b, %c : memref<4xf32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>, %b: vector<4xi32>, %c: vector<4xi1>, %d: vector<4xf32>) {
  // expected-error @+1 {{'vector.gather' op requires base to be a memref or ranked tensor type}}
  %0 = vector.gather %a[] [%b], %c, %d : tensor<*xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%a: memref<f32>, %b: vector<2xi32>, %c: vector<4xi1>, %d: vector<4xf32>) {
  // expected-error @+1 {{'vector.gather' op expected result dim to match indices dim}}
  %0 = vector.gather %a[] [%b], %c, %d : memref<f32>, vector<2xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%a: memref<f32>, %b: vector<4xi32>, %c: vector<2xi1>, %d: vector<4xf32>) {
  // expected-error @+1 {{'vector.scatter' op expected valueToStore dim to match mask dim}}
  vector.scatter %a[] [%b], %c, %d : memref<f32>, vector<4xi32>, vector<2xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32, strided<[2]>>) {
  // expected-error @+1 {{'vector.type_cast' op expects operand to be a memref with identity layout}}
  %0 = vector.type_cast %a : memref<4xf32, strided<[2]>> to memref<vector<4xf32>>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{'vector.type_cast' op expects result to be a memref with identity layout}}
  %0 = vector.type_cast %a : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%a: memref<4xf32, 1>) {
  // expected-error @+1 {{'vector.type_cast' op expects result in same memory space}}
  %0 = vector.type_cast %a : memref<4xf32, 1> to memref<vector<4xf32>>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{'vector.type_cast' op expects result and operand with same underlying scalar type: 'memref<vector<4xi32>>'}}
  %0 = vector.type_cast %a : memref<4xf32> to memref<vector<4xi32>>
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{'vector.type_cast' op expects concatenated result and operand shapes to be equal: 'memref<vector<2xf32>>'}}
  %0 = vector.type_cast %a : memref<4xf32> to memref<vector<2xf32>>
  return
}

// -----

// Masks
func.func @f() {
  // expected-error @+1 {{array attr must have length 1 for 0-D vectors}}
  %0 = vector.constant_mask [] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{mask dim size must be either 0 or 1 for 0-D vectors}}
  %0 = vector.constant_mask [2] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'vector.constant_mask' op must specify array attr of size equal vector result rank}}
  %0 = vector.constant_mask [1, 1] : vector<2xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'vector.constant_mask' op array attr of size out of bounds of vector result dimension size}}
  %0 = vector.constant_mask [3] : vector<2xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'vector.constant_mask' op only supports 'none set' or 'all set' scalable dimensions}}
  %0 = vector.constant_mask [1] : vector<[2]xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'vector.constant_mask' op expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim}}
  %0 = vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'vector.create_mask' op must specify exactly one operand for 0-D create_mask}}
  %0 = vector.create_mask : vector<i1>
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @+1 {{'vector.create_mask' op must specify an operand for each result vector dimension}}
  %0 = vector.create_mask %a : vector<2x2xi1>
  return
}

// -----

func.func @f(%a: vector<2xi1>) {
  // expected-error @+1 {{custom op 'vector.mask' expects a result if passthru operand is provided}}
  vector.mask %a, %a {} : vector<2xi1>
  return
}

// -----

func.func @f(%a: vector<2xi1>) {
  // expected-error @+1 {{'vector.mask' op expects a terminator within the mask region}}
  "vector.mask"(%a) ({
    "test.end"() : () -> ()
  }) : (vector<2xi1>) -> ()
  return
}

// -----

func.func @f(%a: vector<2xi1>) {
  // expected-error @+1 {{'vector.mask' op expects only one operation to mask}}
  vector.mask %a {
    vector.print str "one"
    vector.print str "two"
  } : vector<2xi1>
  return
}

// -----

func.func @f(%a: vector<2xi1>) {
  // expected-error @+1 {{'vector.mask' op expects number of results to match mask region yielded values}}
  %0 = vector.mask %a {} : vector<2xi1> -> vector<2xi1>
  return
}

// -----

func.func @f(%a: vector<2xi1>) {
  // expected-error @+1 {{'vector.mask' op expects a MaskableOpInterface within the mask region}}
  %0 = vector.mask %a { arith.addi %a, %a : vector<2xi1> } : vector<2xi1> -> vector<2xi1>
  return
}

// -----

func.func @f(%a: vector<2xi1>) {
  // expected-error @+1 {{'vector.mask' op expects number of results to match maskable operation number of results}}
  vector.mask %a {
    %0 = vector.reduction <or>, %a : vector<2xi1> into i1
    vector.yield
  } : vector<2xi1>
  return
}

// -----

func.func @f(%a: vector<2xi1>, %b: i1) {
  // expected-error @+1 {{'vector.mask' op expects all the results from the MaskableOpInterface to match all the values returned by the terminator}}
  %0 = vector.mask %a {
    %1 = vector.reduction <or>, %a : vector<2xi1> into i1
    vector.yield %b : i1
  } : vector<2xi1> -> i1
  return
}

// -----

func.func @f(%a: vector<2xi1>) {
  // expected-error @+1 {{'vector.mask' op expects result type to match maskable operation result type}}
  %0 = vector.mask %a { vector.reduction <or>, %a : vector<2xi1> into i1 } : vector<2xi1> -> i8
  return
}

// -----

func.func @f(%a: vector<2xi1>, %b: vector<3xi1>) {
  // expected-error @+1 {{'vector.mask' op expects a 'vector<2xi1>' mask for the maskable operation}}
  %0 = vector.mask %b { vector.reduction <or>, %a : vector<2xi1> into i1 } : vector<3xi1> -> i1
  return
}

// -----

func.func @f(%a: vector<2xi1>, %b: i1) {
  // expected-error @+1 {{'vector.mask' op doesn't expect a passthru argument for this maskable operation}}
  %0 = vector.mask %a, %b { vector.reduction <or>, %a : vector<2xi1> into i1 } : vector<2xi1> -> i1
  return
}

// -----

func.func @f(%a: vector<2xi1>, %b: memref<2xi8>, %c: index, %d: i8) {
  // expected-error @+1 {{'vector.mask' op expects passthru type to match result type}}
  %0 = "vector.mask"(%a, %a) ({
    %1 = vector.transfer_read %b[%c], %d : memref<2xi8>, vector<2xi8>
    vector.yield %1 : vector<2xi8>
  }) : (vector<2xi1>, vector<2xi1>) -> vector<2xi8>
  return
}

// -----

func.func @f(%a: memref<4x4xf32, strided<[4, 1]>>) {
  %0 = vector.type_cast %a : memref<4x4xf32, strided<[4, 1]>> to memref<vector<4x4xf32>>
  return
}

// -----

func.func @f(%a: memref<?xcomplex<f32>>, %b: index, %c: vector<1xf32>) {
  // expected-error @+1 {{'vector.transfer_write' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type}}
  vector.transfer_write %c, %a[%b] : vector<1xf32>, memref<?xcomplex<f32>>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: index, %c: f32, %d: vector<1xi1>) {
  %0 = vector.transfer_read %a[%b], %c, %d {permutation_map = affine_map<(i) -> (0)>} : memref<?xf32>, vector<4xf32>
  return
}
