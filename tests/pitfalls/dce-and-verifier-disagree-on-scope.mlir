// For a reference on a table op, checking looks inside and DCE looks outside.
func.func private @clock(i32)
module @board attributes {hw.driver = #test.symbol_ref_attr<@clock>} {
  func.func private @clock(i64)
}
