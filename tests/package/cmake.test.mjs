import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { BROKEN, BROKEN_MESSAGE } from "../cli/inputs.mjs";
import { folderWith, ROOT, succeed } from "../support/workspace.mjs";

const USER_FILES = {
  "CMakeLists.txt": `cmake_minimum_required(VERSION 3.18)
project(user C)
find_package(symscope REQUIRED)
add_executable(user main.c)
target_link_libraries(user PRIVATE symscope::symscope)
`,
  "main.c": `#include <stdio.h>
#include <string.h>
#include <symscope.h>

int main(void) {
  const char *source = ${JSON.stringify(BROKEN)};
  symscope_document *document = symscope_open(source, strlen(source), NULL);
  puts(symscope_report(document));
  bool ok = symscope_ok(document);
  symscope_close(document);

  symscope_options options = {.size = sizeof options, .context = symscope_context_new()};
  for (int i = 0; i < 2; i++) {
    document = symscope_open(source, strlen(source), &options);
    ok |= symscope_ok(document);
    symscope_close(document);
  }
  symscope_context_free(options.context);
  return ok;
}
`,
};

test("the C library installs with its one header, and another project finds and links it", () => {
  const prefix = folderWith();
  const user = folderWith(USER_FILES);
  const cmake = (...args) => succeed(user, "cmake", args);
  const library = join(ROOT, "build/install-test");
  cmake("-S", ROOT, "-B", library, "-DCMAKE_BUILD_TYPE=Debug");
  cmake("--build", library, "--target", "symscope", "--parallel", String(availableParallelism()));
  cmake("--install", library, "--prefix", prefix);
  assert.deepEqual(readdirSync(join(prefix, "include")), ["symscope.h"]);

  cmake("-S", ".", "-B", "build", `-DCMAKE_PREFIX_PATH=${prefix}`);
  cmake("--build", "build");
  assert.equal(JSON.parse(succeed(user, "build/user", [])).diagnostics[0].message, BROKEN_MESSAGE);
});
