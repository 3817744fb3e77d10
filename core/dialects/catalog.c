#include "dialects/catalog.h"

#define HOOKS(table) extern const Hook table[];
#include "dialects/hooks.def"
#undef HOOKS

static const Hook *const hook_tables[] = {
#define HOOKS(table) table,
#include "dialects/hooks.def"
#undef HOOKS
    NULL,
};

const Catalog builtin_catalog = {data_files, hook_tables};
