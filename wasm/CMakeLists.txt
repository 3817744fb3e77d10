# A standalone module with no JavaScript glue: wasm/src/api/runtime.ts is its loader.
set(features -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext)
target_compile_options(symscope-core PUBLIC ${features})

# Small code everywhere, but fast code on the path that every op takes.
# Older versions of emcc take -Oz to forbid all inlining, unless they are told otherwise.
set(CMAKE_C_FLAGS_RELEASE "-Oz -finline-functions -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}" PARENT_SCOPE)
set(hot
  ir/attribute.c ir/document.c ir/interner.c ir/op.c ir/type.c lit/dumps.c ods/fields.c
  parse/attributes.c parse/declared.c parse/declared_attribute.c parse/function.c parse/generic.c
  parse/lexer.c parse/locations.c parse/numbers.c parse/op_builder.c parse/op_name.c
  parse/op_syntax.c parse/operation.c parse/patterns.c parse/region.c parse/repeats.c
  parse/scopes.c parse/spellings.c parse/tokens.c
  parse/types.c parse/uses.c parse/values.c support/lines.c support/names.c support/str.c
  symbols/lookup.c symbols/table.c verify/dominance.c verify/functions.c verify/indexing.c
  verify/precedent.c verify/steps.c verify/structure.c verify/symbol_traits.c verify/walk.c)
list(TRANSFORM hot PREPEND ${PROJECT_SOURCE_DIR}/core/)
set_source_files_properties(${hot} TARGET_DIRECTORY symscope-core
  PROPERTIES COMPILE_OPTIONS -O2)

add_executable(symscope-wasm exports.c)
target_link_libraries(symscope-wasm PRIVATE symscope-core)
target_link_options(symscope-wasm PRIVATE ${features} --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
  -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=3MB -sMAXIMUM_MEMORY=2GB
  -sTOTAL_STACK=1MB "SHELL:--js-library ${CMAKE_CURRENT_SOURCE_DIR}/host-imports.js")
# Engines compile a function whole, when it is first called. Merging each into its only caller would
# make the first check compile much that it never runs.
target_link_options(symscope-wasm PRIVATE
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100)
set_target_properties(symscope-wasm PROPERTIES
  OUTPUT_NAME symscope SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
