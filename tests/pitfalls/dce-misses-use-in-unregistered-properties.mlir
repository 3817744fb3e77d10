// The only reference is in the properties of an unregistered op.
func.func private @in_properties()
func.func private @in_attributes()
"plan.step"() <{first = @in_properties}> {second = @in_attributes} : () -> ()
