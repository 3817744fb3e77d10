// RUN: mlir-opt %s --split-input-file --verify-diagnostics
// Each error here reads: inferred shape of elements literal ([2]) does not match type ([300])

// expected-error-re @+1 {{literal ([2]) does {{.*}} type}}
#a = dense<[1, 2]> : tensor<300xi8>

// -----

// expected-error-re @+1 {{{{^}}inferred {{.+\)$}}}}
#a = dense<[1, 2]> : tensor<300xi8>

// -----

// expected-error-re @+1 {{type ([{{[1-9]0{2,3}1?}}])}}
#a = dense<[1, 2]> : tensor<300xi8>

// -----

// expected-error-re @+1 {{{{(rank|size|shape) of( [[:lower:]]+)*}} ({{[][:digit:][]+[^x]}} does}}
#a = dense<[1, 2]> : tensor<300xi8>
