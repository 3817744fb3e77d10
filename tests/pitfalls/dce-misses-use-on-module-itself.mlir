// The only reference to a global sits on the module that holds it.
module attributes {app.default_palette = @palette} {
  ml_program.global private @palette(dense<0> : tensor<4xi8>) : tensor<4xi8>
  func.func @paint() {
    return
  }
}
