// Call signatures are checked by the enclosing table, not by the function.
func.func private @scale(%x: f32, %unused: i1 {test.erase_this_arg}) -> f32 {
  return %x : f32
}
func.func @entry(%x: f32, %b: i1) -> f32 {
  %y = func.call @scale(%x, %b) : (f32, i1) -> f32
  return %y : f32
}
