# Writes OUTPUT, a C file that holds the data files of DIRECTORY as `data_files`.
# Comment lines and blank lines are left out.
file(GLOB_RECURSE names RELATIVE "${DIRECTORY}" "${DIRECTORY}/*.td" "${DIRECTORY}/*.facts")
set(arrays "")
set(table "")
foreach(name IN LISTS names)
  file(READ "${DIRECTORY}/${name}" text)
  string(REGEX REPLACE "\n *//[^\n]*" "" text "\n${text}")
  string(REGEX REPLACE "\n\n+" "\n" text "${text}")
  string(LENGTH "${text}" length)
  string(HEX "${text}" bytes)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(MAKE_C_IDENTIFIER "${name}" array)
  string(APPEND arrays "static const unsigned char ${array}[${length} + TEXT_PADDING] = {${bytes}};\n")
  string(APPEND table "  {\"${name}\", {(const char *)${array}, ${length}}},\n")
endforeach()
file(WRITE "${OUTPUT}"
  "#include \"dialects/catalog.h\"\n${arrays}const DataFile data_files[] = {\n${table}  {0},\n};\n")
