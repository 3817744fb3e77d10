// Rename must reach arrays, dictionaries, properties and path roots.
module @codec attributes {sym.new_name = "codec_v2"} {
  func.func nested @decode()
}
"plan.step"() <{owner = @codec}> {route = [{via = @codec::@decode}], label = "codec"} : () -> ()
"plan.step"() {route = #plan.route<@codec::@decode>} : () -> ()
