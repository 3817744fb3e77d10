// The string of `llvm.data_layout`: specifications with `-` between them, each a letter and then
// fields with `:` between them, as in "e-p:64:64-i64:64-n8:16:32".
#include "dialects/llvm/llvm.h"

typedef struct {
  Arena *arena;
  Str rest;        // Of the specification.
  uint32_t fields; // That are left in it.
  Str error;       // The first.
} Reader;

static bool fail(Reader *r, const char *format, const char *word) {
  r->error = message(r->arena, format, word);
  return false;
}

static bool malformed(Reader *r, const char *form) {
  return fail(r, "malformed specification, must be of the form \"%s\"", form);
}

// Takes what stands before the next `separator` from `*rest`.
static Str take_until(Str *rest, const char *separator) {
  uint32_t end = str_find(*rest, 0, separator);
  Str taken = end == NOT_FOUND ? *rest : str_slice(*rest, 0, end);
  *rest = str_slice(*rest, end == NOT_FOUND ? rest->length : end + 1, rest->length);
  return taken;
}

static Str next_field(Reader *r) {
  r->fields--;
  return take_until(&r->rest, ":");
}

// NOT_FOUND unless it is a decimal number of at most that many bits.
static uint32_t number_of(Str digits, uint32_t bits) {
  uint32_t value = 0;
  for (uint32_t i = 0; i < digits.length; i++) {
    if (!is_digit(digits.text[i])) return NOT_FOUND;
    value = value * 10 + hex_digit_value(digits.text[i]);
    if (value >> bits) return NOT_FOUND;
  }
  return value;
}

static bool check_space(Reader *r, Str field) {
  if (!field.length) return fail(r, "%s component cannot be empty", "address space");
  return number_of(field, 24) != NOT_FOUND ||
         fail(r, "%s must be a 24-bit integer", "address space");
}

// This and the next give 0 for an error.
static uint32_t read_size(Reader *r, const char *noun) {
  Str field = next_field(r);
  uint32_t size = number_of(field, 24);
  if (!field.length) return fail(r, "%s component cannot be empty", noun);
  return size && size != NOT_FOUND ? size : fail(r, "%s must be a non-zero 24-bit integer", noun);
}

static uint32_t alignment_of(Reader *r, Str field, const char *noun, bool may_be_zero) {
  uint32_t bits = number_of(field, 16);
  if (!field.length) return fail(r, "%s alignment component cannot be empty", noun);
  if (bits == NOT_FOUND) return fail(r, "%s alignment must be a 16-bit integer", noun);
  if (!bits) return may_be_zero ? 8 : fail(r, "%s alignment must be non-zero", noun);
  if (bits >= 8 && !(bits & (bits - 1))) return bits;
  return fail(r, "%s alignment must be a power of two times the byte width", noun);
}

// `abi[:preferred]`
static bool read_alignments(Reader *r, bool may_be_zero, bool is_byte) {
  uint32_t abi = alignment_of(r, next_field(r), "ABI", may_be_zero);
  if (abi > 8 && is_byte) return fail(r, "%s must be 8-bit aligned", "i8");
  uint32_t preferred = abi && r->fields ? alignment_of(r, next_field(r), "preferred", false) : abi;
  return preferred && (preferred >= abi ||
                       fail(r, "%s alignment cannot be less than the ABI alignment", "preferred"));
}

static bool read_primitive(Reader *r, char letter) {
  char form[] = "?<size>:<abi>[:<pref>]";
  form[0] = letter;
  if (r->fields < 2 || r->fields > 3) return malformed(r, form);
  uint32_t size = read_size(r, "size");
  return size && read_alignments(r, false, letter == 'i' && size == 8);
}

static bool read_aggregate(Reader *r) {
  if (r->fields < 2 || r->fields > 3) return malformed(r, "a:<abi>[:<pref>]");
  if (number_of(next_field(r), 24)) return fail(r, "%s must be zero", "size");
  return read_alignments(r, true, false);
}

static bool read_pointer(Reader *r) {
  if (r->fields < 3 || r->fields > 5) return malformed(r, "p[<n>]:<size>:<abi>[:<pref>[:<idx>]]");
  Str space = next_field(r);
  bool has_flags = false;
  for (; space.length && is_identifier_start(space.text[0]) && space.text[0] != '_';
       has_flags = true) {
    char flag[] = {space.text[0], 0};
    if (*flag != 'e' && *flag != 'u')
      return fail(r, "'%s' is not a valid pointer specification flag", flag);
    space = str_slice(space, 1, space.length);
  }
  if (space.length && !check_space(r, space)) return false;
  if (has_flags && !number_of(space, 24))
    return fail(r, "%s 0 cannot be unstable or have external state", "address space");
  uint32_t size = read_size(r, "pointer size");
  if (!size || !read_alignments(r, false, false)) return false;
  uint32_t index = r->fields ? read_size(r, "index size") : size;
  return index &&
         (index <= size || fail(r, "%s cannot be larger than the pointer size", "index size"));
}

// `ni:1:2`, from the `i` on.
static bool read_non_integral(Reader *r) {
  if (next_field(r).length != 1 || !r->fields)
    return malformed(r, "ni:<address space>[:<address space>]...");
  while (r->fields) {
    Str space = next_field(r);
    if (!check_space(r, space)) return false;
    if (!number_of(space, 24)) return fail(r, "%s 0 cannot be non-integral", "address space");
  }
  return true;
}

static bool read_function_pointer(Reader *r) {
  if (!r->rest.length) return malformed(r, "F<type><abi>");
  char type[] = {r->rest.text[0], 0};
  if (*type != 'i' && *type != 'n')
    return fail(r, "unknown function pointer alignment type '%s'", type);
  return alignment_of(r, str_slice(r->rest, 1, r->rest.length), "ABI", false);
}

static bool read_specification(Reader *r, char letter) {
  Str rest = r->rest;
  char form[] = "?<address space>";
  form[0] = letter;
  switch (letter) {
  case 'i':
  case 'f':
  case 'v': return read_primitive(r, letter);
  case 'a': return read_aggregate(r);
  case 'p': return read_pointer(r);
  case 'F': return read_function_pointer(r);
  case 's': return true;
  case 'e':
  case 'E':
    return !rest.length || fail(r, "malformed specification, must be just %s", "'e' or 'E'");
  case 'n':
    if (str_starts_with(rest, "i")) return read_non_integral(r);
    while (r->fields)
      if (!read_size(r, "size")) return false;
    return true;
  case 'S':
    return rest.length ? alignment_of(r, rest, "stack natural", false) : malformed(r, "S<size>");
  case 'P':
  case 'A':
  case 'G': return rest.length ? check_space(r, rest) : malformed(r, form);
  case 'm':
    if (rest.length < 2 || rest.text[0] != ':') return malformed(r, "m:<mangling>");
    return str_word_index(":e :l :o :m :w :x :a", rest) != NOT_FOUND ||
           fail(r, "unknown %s mode", "mangling");
  default: return fail(r, "unknown specifier '%s'", (char[]){letter, 0});
  }
}

static uint32_t count_parts(Str text, char separator) { return str_count(text, separator) + 1; }

Str llvm_data_layout_error(Arena *arena, Str layout) {
  Reader r = {arena};
  for (uint32_t left = layout.length ? count_parts(layout, '-') : 0; left; left--) {
    Str specification = take_until(&layout, "-");
    if (!specification.length) return str_of("empty specification is not allowed");
    r.rest = str_slice(specification, 1, specification.length);
    r.fields = count_parts(r.rest, ':');
    if (!read_specification(&r, specification.text[0])) break;
  }
  return r.error;
}
