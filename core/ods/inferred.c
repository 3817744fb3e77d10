#include "ods/inferred.h"

bool infer_type(Inferred *inferred, const Type *type) {
  VEC_PUSH(&inferred->doc->arena, inferred->types, type);
  return true;
}

COLD bool infer_error(Inferred *inferred, const char *format, ...) {
  Text text = {.arena = &inferred->doc->arena};
  va_list arguments;
  va_start(arguments, format);
  message_add_list(&text, format, arguments);
  va_end(arguments);
  inferred->error = text_str(&text);
  return false;
}
