// Rename reaches references in attributes but not in value types.
func.func private @grid() attributes {sym.new_name = "mesh"}
func.func @fill() {
  %t = "layout.make"() {on = @grid} : () -> tensor<8xf32, @grid>
  return
}
