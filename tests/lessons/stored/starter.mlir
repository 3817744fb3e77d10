module @lib {
  func.func private @old()
}
func.func @main() attributes {demo.uses = @lib::@api} {
  return
}
