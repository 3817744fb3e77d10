// The `{-# ... #-}` section, with its resources.
#include "ods/registry.h"
#include "parse/op_state.h"
#include "parse/value_parts.h"

typedef enum { EXTERNAL_GROUP, BLOB_GROUP, UNCHECKED_GROUP } GroupKind;

Name *parse_resource_key(Parser *p, const char *section) {
  if (!at_token(p, TOKEN_IDENTIFIER) && !at_token(p, TOKEN_STRING)) {
    syntax_error(p, error_place(p), "expected identifier key for '%s' entry", section);
    return NULL;
  }
  Name *key = token_name(p);
  advance(p);
  return key;
}

static bool check_blob(Parser *p, const Name *key, Range value) {
  Str text = source_text(p->doc, value);
  uint32_t size = hex_string_size(text);
  uint32_t alignment = 0;
  const char *problem = NULL;
  if (size == NOT_FOUND) {
    problem = "expected hex string blob for key '%N'";
  } else if (size < sizeof alignment) {
    problem = "expected hex string blob for key '%N' to encode alignment in first 4 bytes";
  } else {
    for (uint32_t i = 0; i < 8; i++) alignment |= hex_digit_value(text.text[3 + i]) << (i ^ 1) * 4;
    if (!(alignment & (alignment - 1))) return true;
    problem = "expected hex string blob for key '%N' to encode alignment in first 4 bytes, but got "
              "non-power-of-2 value: %u";
  }
  return invalid_attribute(p, value.from, problem, key, alignment);
}

static bool check_value(Parser *p, GroupKind kind, const Name *key, Range value) {
  Str text = source_text(p->doc, value);
  if (kind == UNCHECKED_GROUP) return true;
  if (kind == BLOB_GROUP || str_starts_with(text, "\"0x")) return check_blob(p, key, value);
  return str_starts_with(text, "\"") || str_is(text, "true") || str_is(text, "false") ||
         invalid_attribute(p, value.from, "expected string value for key '%N'", key);
}

static bool parse_resources(Parser *p, const Name *group, GroupKind kind) {
  if (accept(p, '}')) return true;
  do {
    Name *key = parse_resource_key(p, kind == EXTERNAL_GROUP ? "external_resources" : "resource");
    if (!key || !expect(p, ':')) return false;
    if (at_token(p, TOKEN_ERROR)) return wrong_token(p, "expected resource value");
    Range value = p->token.range;
    Resource resource = {kind == EXTERNAL_GROUP, group, key, token_text(p)};
    if (at_token(p, TOKEN_STRING) && !str_starts_with(resource.written, "\"0x")) {
      resource.string = token_name(p);
    }
    advance(p);
    if (!check_value(p, kind, key, value)) return false;
    VEC_PUSH(p->arena, p->ops->chunk->resources, resource);
  } while (accept(p, ','));
  return expect_list_end(p, '}');
}

static bool parse_group(Parser *p, bool is_external) {
  if (!at_token(p, TOKEN_IDENTIFIER)) {
    return syntax_error(p, error_place(p), "expected identifier key for 'resource' entry");
  }
  uint32_t at = here(p);
  const Name *group = token_name(p);
  Str name = group->str;
  advance(p);
  if (!expect(p, ':') || !expect(p, '{')) return false;
  if (is_external) return parse_resources(p, group, EXTERNAL_GROUP);
  const Dialect *dialect = registry_dialect(p->doc, name);
  if (!dialect_is_registered(dialect) && p->doc->options.unknown_ops != SYMSCOPE_UNKNOWN_OPS_READ) {
    return syntax_error(p, at, "dialect '%S' is unknown", name);
  }
  const Hook *hook = registry_hook(p->doc, name);
  ResourceKind resources = hook ? hook->resources : RESOURCES_NONE;
  if (resources == RESOURCES_BLOBS) return parse_resources(p, group, BLOB_GROUP);
  if (dialect->origin == DIALECT_MLIR && resources == RESOURCES_NONE) {
    return syntax_error(p, error_place(p), "unexpected 'resource' section for dialect '%S'", name);
  }
  return parse_resources(p, group, UNCHECKED_GROUP);
}

static bool parse_section(Parser *p) {
  if (!at_token(p, TOKEN_IDENTIFIER)) {
    return syntax_error(p, error_place(p), "expected identifier key in file metadata dictionary");
  }
  uint32_t at = here(p);
  Str key = token_text(p);
  advance(p);
  if (!expect(p, ':')) return false;
  bool is_external = str_is(key, "external_resources");
  if (!is_external && !str_is(key, "dialect_resources")) {
    return syntax_error(p, at, "unknown key '%S' in file metadata dictionary", key);
  }
  if (!expect(p, '{')) return false;
  if (accept(p, '}')) return true;
  do {
    if (!parse_group(p, is_external)) return false;
  } while (accept(p, ','));
  return expect_list_end(p, '}');
}

COLD bool parse_file_metadata(Parser *p) {
  advance(p);
  if (accept(p, TOKEN_METADATA_END)) return true;
  do {
    if (!parse_section(p)) return false;
  } while (accept(p, ','));
  return expect_list_end(p, TOKEN_METADATA_END);
}
