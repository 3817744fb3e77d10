// Errors and warnings about definitions, and the limits on evaluating them.
#include "ods/records.h"

enum { DEPTH_LIMIT = 200 };

static void add(Ods *ods, const Diagnostic *head, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  diagnostic_add(ods->doc, head, format, arguments);
  va_end(arguments);
}

static void report(Ods *ods, Severity severity, Code code, Str at, const char *format,
                   va_list arguments) {
  if (severity == SEVERITY_ERROR)
    ods->error_count++;
  else
    ods->warning_count++;
  if (ods->budget < 0) return;

  Diagnostic head = {.severity = severity, .code = code, .is_own = true};
  Text text = {.arena = ods->arena};
  if (!is_users(ods, at)) at = ods->subject;
  head.in_definitions = is_users(ods, at);
  if (head.in_definitions) {
    uint32_t from = (uint32_t)(at.text - ods->user.text);
    head.site.range = (Range){from, from + at.length};
  } else {
    message_add(&text, "in the built-in definition '%S': ", at);
  }
  message_add_list(&text, format, arguments);

  // A mistake in a class is met once for each def that derives from it.
  uint32_t length = text.count;
  text_add_unsigned(&text, head.site.range.from);
  Name *key = names_intern(ods->arena, &ods->reported, text_str(&text));
  if (!key->binding) add(ods, &head, "%S", str_slice(key->str, 0, length));
  key->binding = key;
}

void ods_report_at(Ods *ods, Severity severity, Code code, const Str *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(ods, severity, code, *at, format, arguments);
  va_end(arguments);
}

bool ods_error_at(Ods *ods, const Str *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(ods, SEVERITY_ERROR, CODE_INVALID_DEFINITION, *at, format, arguments);
  va_end(arguments);
  return false;
}

void ods_warn_at(Ods *ods, const Str *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(ods, SEVERITY_WARNING, CODE_UNCHECKED_DEFINITION, *at, format, arguments);
  va_end(arguments);
}

bool ods_spend(Ods *ods, size_t cost) {
  if (ods->budget >= (int64_t)cost) {
    ods->budget -= (int64_t)cost;
    return true;
  }
  ods_report(ods, SEVERITY_ERROR, CODE_LIMIT_EXCEEDED, ods->subject,
             "the definitions take too much work to evaluate; the rest are passed over");
  ods->budget = -1;
  return false;
}

bool ods_enter(Ods *ods, Str at) {
  if (!ods_spend(ods, sizeof(Item))) return false;
  if (ods->depth == DEPTH_LIMIT)
    return ods_error(ods, at, "this is nested over %u levels deep, or depends on itself",
                     (uint32_t)DEPTH_LIMIT);
  ods->depth++;
  return true;
}
