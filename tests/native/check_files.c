// Checks .mlir files with the flags of their RUN line, so that the sanitizers see the file tests.
// Prints the report of each file that fails.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "symscope.h"

static char *read_file(const char *path, size_t *length) {
  FILE *file = fopen(path, "rb");
  if (!file) return NULL;
  long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  char *text = size >= 0 && fseek(file, 0, SEEK_SET) == 0 ? calloc((size_t)size + 1, 1) : NULL;
  if (text) *length = fread(text, 1, (size_t)size, file);
  (void)fclose(file);
  return text;
}

// The position of the flag's value among `values`, or `otherwise`.
static unsigned choice(const char *line, const char *flag, const char *const *values,
                       unsigned otherwise) {
  const char *given = strstr(line, flag);
  for (unsigned i = 0; given && values[i]; i++) {
    if (strncmp(given + strlen(flag) + 1, values[i], strlen(values[i])) == 0) return i;
  }
  return otherwise;
}

static symscope_options options_of(const char *text) {
  char line[512] = {0};
  const char *run = strstr(text, "RUN:");
  for (size_t i = 0; run && run[i] && run[i] != '\n' && i + 1 < sizeof line; i++) line[i] = run[i];
  bool is_mlir_opt = strstr(line, "mlir-opt");
  unsigned unknown_ops = is_mlir_opt ? SYMSCOPE_UNKNOWN_OPS_REJECT : SYMSCOPE_UNKNOWN_OPS_READ;
  if (strstr(line, "-allow-unregistered-dialect")) unknown_ops = SYMSCOPE_UNKNOWN_OPS_GENERIC;
  return (symscope_options){
      .size = sizeof(symscope_options),
      .order =
          choice(line, "-order", (const char *[]){"declared", "traits-first", "op-first", NULL}, 0),
      .visibility = choice(line, "-visibility", (const char *[]){"warn", "enforce", NULL}, 0),
      .syntax =
          choice(line, "-syntax", (const char *[]){"auto", "current", "legacy", NULL}, is_mlir_opt),
      .unknown_ops = choice(line, "-unknown-ops",
                            (const char *[]){"read", "generic", "reject", NULL}, unknown_ops),
      .split_input_file = strstr(line, "-split-input-file"),
      .verify_diagnostics = strstr(line, "-verify-diagnostics"),
  };
}

static bool check_file(const char *path) {
  size_t length = 0;
  char *text = read_file(path, &length);
  if (!text) {
    perror(path);
    return false;
  }
  symscope_options options = options_of(text);
  symscope_document *document = symscope_open(text, length, &options);
  free(text);
  const char *report = document ? symscope_report(document) : NULL;
  bool ok = report && symscope_ok(document);
  if (!ok) printf("%s: %s\n", path, report ? report : "out of memory");
  symscope_close(document);
  return ok;
}

int main(int count, char **paths) {
  int failed = 0;
  for (int i = 1; i < count; i++) failed += !check_file(paths[i]);
  printf("%d passed, %d failed\n", count - 1 - failed, failed);
  return failed || count < 2;
}
