# A standalone module with no JavaScript glue: wasm/src/runtime.ts is its loader.
set(features -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext)
target_compile_options(symscope PUBLIC ${features})

# Small code everywhere, but fast code on the path that every op takes.
set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}" PARENT_SCOPE)
set(hot support/names.c parse/lexer.c parse/tokens.c)
list(TRANSFORM hot PREPEND ${PROJECT_SOURCE_DIR}/core/)
set_source_files_properties(${hot} TARGET_DIRECTORY symscope PROPERTIES COMPILE_OPTIONS -O2)

add_executable(symscope-wasm exports.c)
target_link_libraries(symscope-wasm PRIVATE symscope)
target_link_options(symscope-wasm PRIVATE ${features} --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=3MB -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=1MB
  -sERROR_ON_UNDEFINED_SYMBOLS=0)
set_target_properties(symscope-wasm PROPERTIES
  OUTPUT_NAME symscope SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
