title: Op first can crash too
text: |
  If `verify()` first cures a crash, why not always run it first? The reviewers of
  `VerifyOpBeforeTraits` objected that `verify()` methods **rely** on traits: they take for granted
  the right number of operands, or the right parent, because a trait has checked it.

  The order is set to `op-first` here. On valid IR it makes no difference.
source: |
  func.func @main() {
    "func.return"() : () -> ()
  }
options: { order: op-first }
panel: trace
prediction:
  question: Can a change of order turn a valid module into an invalid one?
  choices:
    - Yes, a step may now run too early
    - No, it changes only how invalid modules fail
  answer: 2
  why: On a valid op every assumption is true, whether or not it has been checked yet.
task: Break an assumption that some op's `verify()` makes. Put the cursor on an op to see its steps in both orders.
goals:
  - text: With the op first, it would crash
    under: { order: op-first }
    errors: [would-crash]
  - text: With traits first, an earlier check gives a clean error
    under: { order: traits-first }
    errors: [[trait-failed, wrong-count, missing-attribute, constraint-failed, invalid-symbol]]
hint: "`func.return` compares its operands with the results of the function around it. What if there is none?"
solution:
  source:
    - replace: "func.func @main() {\n  \"func.return\"() : () -> ()\n}"
      with: '"func.return"() : () -> ()'
takeaway: Neither order is safe for every op. MLIR keeps one fixed order, with structural traits at the front, for all else to rely on.
