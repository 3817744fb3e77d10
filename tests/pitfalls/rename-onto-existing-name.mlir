// Renaming with a prefix lands on a name that is already taken.
func.func private @tile() attributes {sym.new_name = "lib_tile"}
func.func private @lib_tile()
func.func @plan() {
  func.call @tile() : () -> ()
  func.call @lib_tile() : () -> ()
  return
}
