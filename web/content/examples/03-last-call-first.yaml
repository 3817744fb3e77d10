title: The last bad call comes first
group: Start here
summary: Step through the whole module in the Trace panel to see why.
panel: trace
source: |
  // Both calls are bad, but mlir-opt reports only the second.
  // In the Trace panel choose "Whole module", then "Next error".
  func.func @first() {
    func.call @gone() : () -> ()
    return
  }

  func.func @last() {
    func.call @lost() : () -> ()
    return
  }
