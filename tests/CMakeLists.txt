add_executable(check-files native/check_files.c)
target_link_libraries(check-files PRIVATE symscope-core)
set_target_properties(check-files PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(list-definitions native/list_definitions.c)
target_link_libraries(list-definitions PRIVATE symscope-core)
set_target_properties(list-definitions PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_test(NAME definitions COMMAND list-definitions)

file(GLOB_RECURSE file_tests CONFIGURE_DEPENDS mlir/*.mlir)
add_test(NAME file-tests COMMAND check-files ${file_tests})

if(SYMSCOPE_FUZZ)
  foreach(target verifier loose definitions rewrites printer timeline)
    add_executable(fuzz-${target} fuzz/${target}.c)
    target_link_libraries(fuzz-${target} PRIVATE symscope-core)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
