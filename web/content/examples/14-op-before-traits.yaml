title: VerifyOpBeforeTraits (never merged)
group: Four changes to MLIR, and one that was turned down
summary: "The author's case: an interface trusts an op that has not been verified."
options: { order: traits-first }
panel: trace
source: |
  "test.positive_int_attr_with_interface"() {int_attr = "foo"} : () -> ()

  // The interface casts int_attr to an integer before verify() has checked it.
  // Set the order to "declared" to honour the op's VerifyOpBeforeTraits trait,
  // and then take that trait away in the Definitions tab.
