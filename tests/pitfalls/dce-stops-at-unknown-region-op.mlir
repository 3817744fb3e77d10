// An unregistered op with one region might be a symbol table.
func.func private @never_used()
func.func @entry() {
  "sched.group"() ({
    "sched.done"() : () -> ()
  }) : () -> ()
  return
}
