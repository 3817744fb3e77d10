#include "dialects/catalog.h"

#include "dialects/versions.h"

const Catalog builtin_catalog = {data_files, hook_tables, &old_names, "llvm.unreachable"};
