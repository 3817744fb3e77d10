#include "dialects/catalog.h"

const Catalog builtin_catalog = {data_files, hook_tables};
