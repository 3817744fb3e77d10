title: Which pass removed my symbol?
group: Start here
summary: A log of kernel outlining and symbol-dce, as --mlir-print-ir-after-all prints it.
source: { file: outlining.log }
