// Unused functions are removed only when they are not public.
func.func @unused_default() {
  return
}
func.func private @unused_private() {
  return
}
func.func @entry() {
  return
}
