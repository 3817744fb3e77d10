title: Visibility (2020)
group: Five changes that shaped MLIR's symbols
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
