title: Tables verify their users (2020)
group: Four changes to MLIR, and one that was turned down
summary: What `verifySymbolUses` and its cache save over a scan for each call.
panel: lookups
source: |
  // Every call names a function near the end of the table, where a scan is slowest.
  func.func @main() {
    func.call @step13() : () -> ()
    func.call @step14() : () -> ()
    func.call @step15() : () -> ()
    func.call @step16() : () -> ()
    func.call @step13() : () -> ()
    func.call @step14() : () -> ()
    func.call @step15() : () -> ()
    func.call @step16() : () -> ()
    func.call @step13() : () -> ()
    func.call @step14() : () -> ()
    func.call @step15() : () -> ()
    func.call @step16() : () -> ()
    return
  }

  func.func private @step1()
  func.func private @step2()
  func.func private @step3()
  func.func private @step4()
  func.func private @step5()
  func.func private @step6()
  func.func private @step7()
  func.func private @step8()
  func.func private @step9()
  func.func private @step10()
  func.func private @step11()
  func.func private @step12()
  func.func private @step13()
  func.func private @step14()
  func.func private @step15()
  func.func private @step16()
