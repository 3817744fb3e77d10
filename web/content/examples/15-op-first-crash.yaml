title: The objection to it
group: Four changes to MLIR, and one that was turned down
summary: "The reviewers' case: `verify()` trusts traits that have not been verified."
options: { order: op-first }
panel: trace
source: |
  "func.return"() : () -> ()

  // verify() takes the parent for a function, which the HasParent trait checks.
  // Set the order to "traits-first" to get MLIR's clean error.
