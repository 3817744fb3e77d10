// A reference counts inside a type attribute but not inside a value's type.
func.func private @named_in_signature()
func.func private @named_in_result_type()
func.func @fill(%a: tensor<8xf32, @named_in_signature>) {
  %t = "layout.make"() : () -> tensor<8xf32, @named_in_result_type>
  return
}
