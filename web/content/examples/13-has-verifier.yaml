title: hasVerifier (2022)
group: Four changes to MLIR, and one that was turned down
summary: An op of your own, whose `verify()` runs after the generated checks.
panel: trace
source: |
  // This op is defined in the Definitions tab.
  // Put the cursor on each line, and see which step catches it.
  module @fine { demo.repeat 3 }
  module @zero { demo.repeat 0 }
  module @text { "demo.repeat"() : () -> () }
definitions: |
  def Demo_Dialect : Dialect { let name = "demo"; }

  def Demo_RepeatOp : Op<Demo_Dialect, "repeat"> {
    let arguments = (ins I64Attr:$times);
    let assemblyFormat = "$times attr-dict";
    // Before 2022 the check itself stood here, as `let verifier = [{ ... }]`.
    let hasVerifier = 1;
    let extraClassDefinition = [{
      LogicalResult verify() {
        if (getTimesAttr().getInt() < 1)
          return emitOpError("must repeat at least once");
        return success();
      }
    }];
  }
