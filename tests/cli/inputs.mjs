export const VALID = `func.func @main() {
  call @helper() : () -> ()
  return
}
func.func private @helper() {
  return
}
func.func private @unused()
`;

export const BROKEN = `func.func @main() {
  call @missing() : () -> ()
  return
}
`;

export const BROKEN_MESSAGE = "'func.call' op 'missing' does not reference a valid function";

export const NESTED = `module @lib {
  func.func nested @entry()
  func.func private @secret()
}
"app.use"() {target = @lib::@entry} : () -> ()
`;

export const REACHES_PRIVATE = NESTED.replace("@lib::@entry", "@lib::@secret");

/** mlir-opt stops at the declaration, before it checks calls. */
export const TWO_ERRORS = `func.func @first()\n${BROKEN}`;

export const MARKED = BROKEN.replace(
  "  call",
  "  // expected-error @below {{valid function}}\n  call",
);

export const NEEDS_UNCHECKED_OP = `// expected-error @below {{inferred type(s)}}
%0 = shape.const_shape [1, 2] : tensor<3xindex>
`;
