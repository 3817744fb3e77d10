// RUN: mlir-opt %s --split-input-file --verify-diagnostics
// mlir-opt stops at the first parse error, and takes the markers of the others for comments.

// expected-error @+1 {{invalid element type for complex}}
!a = complex<index>
// symscope-error @below {{unexpected decimal integer literal}}
// symscope-note-re @below {{add a {{[a-z]+}} dot}}
#b = 1 : f32

// -----

// A hidden error needs no marker.
// expected-error @+1 {{invalid element type for complex}}
!a = complex<index>
!b = complex<none>
