title: Visibility (2020)
group: Four changes to MLIR, and one that was turned down
summary: Public, private and nested, in the spelling of the time.
select: [driver, probe]
source: |
  // The spelling of 2020: no dialect prefix, and visibility as an attribute.
  module @driver {
    func @probe() attributes {sym_visibility = "nested"}
    func @reset() attributes {sym_visibility = "private"}
  }

  func @trace() attributes {sym_visibility = "private"}
  func @start()

  "boot.order"() {steps = [@driver::@probe, @trace, @start]} : () -> ()
