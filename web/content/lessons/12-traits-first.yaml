title: Traits first can crash
text: |
  MLIR verifies an op's traits and interfaces first, and the op's own `verify()` after them.

  This op, which you can read in the *Definitions* tab, accepts any attribute and leaves it to
  `verify()` to insist on an integer. But its interface runs earlier, and asks the op for that
  integer.

  A trait named `VerifyOpBeforeTraits` was proposed in 2022 to swap the two. It was **never
  merged**, so you can try it only here.
source: |
  "test.positive_int_attr_with_interface"() {int_attr = 1} : () -> ()
definitions:
  file: ../../../core/dialects/examples/positive_int.td
  changes:
    - { replace: take the trait out of, with: put the trait into }
    - { replace: ",\n    VerifyOpBeforeTraits]", with: "]" }
panel: trace
prediction:
  question: What happens in MLIR's order if `int_attr` is a string?
  choices:
    - "`verify()` reports a clean error"
    - The interface reports that it is not positive
    - The verifier crashes
  answer: 3
  why: The interface's method casts the attribute to an integer before anything has checked that it is one.
task: Set `int_attr` to `"foo"` and look at the Trace panel. Then add `VerifyOpBeforeTraits` to the op's traits in the *Definitions* tab.
goals:
  - text: With traits first, the op would crash
    under: { order: traits-first }
    errors: [would-crash]
  - text: As declared, it gets a clean error
    under: { order: declared }
    defines: [{ op: test.positive_int_attr_with_interface, traits: [VerifyOpBeforeTraits] }]
    errors: [invalid-op]
hint: The traits are the list in square brackets after the op's name.
solution:
  source: [{ replace: "int_attr = 1", with: 'int_attr = "foo"' }]
  definitions: [{ replace: "Interface>]", with: "Interface>,\n    VerifyOpBeforeTraits]" }]
takeaway: That was the author's case for the trait. In real MLIR, declare the attribute as an `I64Attr`, which is checked before any interface.
