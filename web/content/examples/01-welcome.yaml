title: Three visibilities
group: Start here
summary: Nested modules with public, nested and private symbols, one of them dead.
source: { file: welcome.mlir }
