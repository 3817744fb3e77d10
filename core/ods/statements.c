// The top level of a .td file: notes each declaration, and checks its syntax.
#include "ods/records.h"

enum { FORMAT_VERSION = 1 };

static const Scope file_scope;

Name *ods_name(Ods *ods, Str text) { return names_intern(ods->arena, &ods->names, text); }

static Str dialect_around(const Ods *ods, Str text) {
  for (uint32_t i = ods->files.count; i-- > 0;) {
    if (text_holds(ods->files.items[i].text, text.text)) return ods->files.items[i].dialect;
  }
  return unset_item.text;
}

static uint32_t part_of(const Ods *ods, Str name) {
  return count_below(ods->parts.items, ods->parts.count,
                     (uint32_t)(name.text - ods->user.text) + 1);
}

Declaration *find_declaration(Ods *ods, Str name, bool is_class) {
  bool for_user = is_users(ods, name);
  Str dialect = dialect_around(ods, name);
  Declaration *shared = NULL;
  Declaration *in_other_part = NULL;
  for (Declaration *each = ods_name(ods, name)->binding; each; each = each->namesake) {
    if ((each->kind == DECLARED_CLASS) != is_class) continue;
    if (text_holds(ods->prelude, each->name.text)) {
      shared = each;
    } else if (for_user ? part_of(ods, each->name) == part_of(ods, name)
                        : dialect.length && str_equal(each->dialect, dialect)) {
      return each;
    } else if (for_user && ods_spend(ods, 1) && !in_other_part) {
      in_other_part = each;
    }
  }
  return in_other_part ? in_other_part : shared;
}

const Item *dialect_value(Ods *ods, Str name) {
  Str dialect = dialect_around(ods, ods->subject);
  for (Declaration *each = ods_name(ods, name)->binding; each; each = each->namesake) {
    if (dialect.length && str_equal(each->dialect, dialect)) return declared_value(ods, each);
  }
  return prelude_value(ods, name);
}

static Declaration *declare(Scanner *s, DeclarationKind kind, Str name, const Binding *lets) {
  Ods *ods = s->ods;
  ods->subject = name;
  Declaration *declaration = NEW(ods->arena, Declaration);
  *declaration = (Declaration){.kind = kind, .name = name, .header = s->word.text, .lets = lets};
  Declaration *earlier =
      is_users(ods, name) ? find_declaration(ods, name, kind == DECLARED_CLASS) : NULL;
  if (earlier && is_users(ods, earlier->name) &&
      part_of(ods, earlier->name) == part_of(ods, name)) {
    // A class may be declared ahead, as `class A;`.
    if (kind == DECLARED_CLASS && *earlier->header == ';')
      *earlier = *declaration;
    else
      ods_error(ods, name, "'%S' is already defined", name);
    return declaration;
  }
  Name *key = ods_name(ods, name);
  declaration->namesake = key->binding;
  key->binding = declaration;
  return declaration;
}

static void read_class(Scanner *s, const Binding *lets) {
  declare(s, DECLARED_CLASS, scan_name(s), lets);
  read_parameters(s, NULL);
  read_record(s, NULL);
}

static void read_def(Scanner *s, const char *start, const Binding *lets) {
  Ods *ods = s->ods;
  if (s->kind == ':') { // Without a name it is a rewrite pattern.
    read_record(s, NULL);
    return;
  }
  Declaration *def = declare(s, DECLARED_DEF, scan_name(s), lets);
  read_record(s, NULL);
  if (s->has_failed) return;
  def->text = (Str){start, (uint32_t)(s->previous_end - start)};
  VEC_PUSH(ods->arena, ods->user_defs, def);
}

static void check_version(Scanner *s) {
  if (s->kind != WORD_NUMBER || decode_number(s->word) < 1) {
    scan_fail(s, "a version number, from 1");
  } else if (decode_number(s->word) > FORMAT_VERSION) {
    ods_error(s->ods, s->word,
              "these definitions are of version %S, and this Symscope reads up to version %u; "
              "use a newer Symscope",
              s->word, (uint32_t)FORMAT_VERSION);
    s->ods->user_defs.count = 0;
    s->has_failed = true;
    s->kind = WORD_END;
  }
}

static void read_variable(Scanner *s) {
  Str name = scan_name(s);
  scan_expect(s, '=');
  if (str_is(name, "symscope_version")) {
    VEC_PUSH(s->ods->arena, s->ods->parts, (uint32_t)(name.text - s->ods->user.text));
    check_version(s);
  }
  Declaration *variable = declare(s, DECLARED_VARIABLE, name, NULL);
  variable->value = *bind_value(s, name, NULL);
  scan_expect(s, ';');
}

static void read_include(Scanner *s) {
  Ods *ods = s->ods;
  Str path = s->word;
  if (!scan_accept(s, WORD_STRING)) {
    scan_fail(s, "a file name in quotes");
  } else if (!ods->has_includes) {
    ods->has_includes = true;
    ods_warn(ods, path,
             "includes are not read: ODS's common constraints and traits are built in, and "
             "whatever else they define goes unchecked unless it is pasted here");
  }
}

// foreach, multiclass and their like end at a `;` or with a body in braces.
static void pass_over_statement(Scanner *s) {
  if (str_word_index("assert dump deftype else", s->word) == NOT_FOUND)
    ods_warn(s->ods, s->word, "'%S' is not supported, so what it defines goes unchecked", s->word);
  while (s->kind != WORD_END && s->kind != ';' && s->kind != '{') {
    if (s->kind == '<' || s->kind == '[' || s->kind == '(')
      skip_group(s);
    else
      scan(s);
  }
  if (s->kind == '{')
    skip_group(s);
  else
    scan_expect(s, ';');
}

static void read_statement(Scanner *s, const Binding *lets);

static void read_let(Scanner *s, const Binding *outer) {
  Binding *lets = (Binding *)outer;
  do {
    Str name = scan_name(s);
    scan_expect(s, '=');
    lets = bind_value(s, name, lets);
  } while (scan_accept(s, ','));
  if (!scan_keyword(s, "in")) scan_fail(s, "'in'");
  if (!ods_enter(s->ods, s->word)) {
    scan_fail(s, "less nesting");
    return;
  }
  if (scan_accept(s, '{')) {
    while (s->kind != WORD_END && s->kind != '}') read_statement(s, lets);
    scan_expect(s, '}');
  } else {
    read_statement(s, lets);
  }
  ods_leave(s->ods);
}

static void read_statement(Scanner *s, const Binding *lets) {
  const char *start = s->word.text;
  if (scan_keyword(s, "def"))
    read_def(s, start, lets);
  else if (scan_keyword(s, "class"))
    read_class(s, lets);
  else if (scan_keyword(s, "defvar"))
    read_variable(s);
  else if (scan_keyword(s, "let"))
    read_let(s, lets);
  else if (scan_keyword(s, "include"))
    read_include(s);
  else if (str_word_index("foreach multiclass defm defset if else assert dump deftype", s->word) !=
           NOT_FOUND)
    pass_over_statement(s);
  else
    scan_fail(s, "'def', 'class', 'defvar', 'let' or 'include'");
}

void read_statements(Ods *ods, Str text) {
  Scanner s;
  scan_start(&s, ods, text.text, &file_scope);
  while (s.kind != WORD_END) {
    read_statement(&s, NULL);
  }
  if (s.word.text != text.text + text.length) scan_fail(&s, "text, but found a zero byte");
}

// Built-in files are trusted, so only the start of each declaration is looked at.

static void index_mnemonic(Ods *ods, Declaration *def) {
  uint32_t open = str_find(def->text, 0, "\"");
  if (open == NOT_FOUND) return;
  Str first_string = str_slice(def->text, open + 1, str_find(def->text, open + 1, "\""));
  Name *mnemonic =
      names_intern_in_place(ods->arena, &ods->mnemonics, first_string.text, first_string.length);
  def->same_mnemonic = mnemonic->binding;
  mnemonic->binding = def;
}

static void index_statement(Ods *ods, Str dialect, Str text) {
  Scanner s;
  scan_start(&s, ods, text.text, &file_scope);
  bool is_def = scan_keyword(&s, "def");
  if (is_def || scan_keyword(&s, "class")) {
    Declaration *declared =
        declare(&s, is_def ? DECLARED_DEF : DECLARED_CLASS, scan_name(&s), NULL);
    declared->text = text;
    declared->dialect = dialect;
    if (is_def && dialect.length) index_mnemonic(ods, declared);
  } else if (scan_keyword(&s, "include")) {
    read_builtin(ods, dialect, catalog_file(ods->catalog, decode_string(ods, s.word)));
  } else if (scan_keyword(&s, "defvar")) {
    Str name = scan_name(&s);
    scan_expect(&s, '=');
    Declaration *variable = declare(&s, DECLARED_VARIABLE, name, NULL);
    variable->value = *bind_value(&s, name, NULL);
    variable->dialect = dialect;
  } else {
    scan_fail(&s, "'def', 'class', 'defvar' or 'include'");
  }
}

static uint32_t next_statement(Str text, uint32_t at) {
  while ((at = str_find(text, at, "\n")) != NOT_FOUND) {
    if (is_letter(text.text[++at])) return at;
  }
  return text.length;
}

void read_builtin(Ods *ods, Str dialect, Str text) {
  if (!text.length) return;
  if (dialect.length) dialect = ods_name(ods, dialect)->str;
  VEC_PUSH(ods->arena, ods->files, (BuiltinFile){text, dialect});
  for (uint32_t from = next_statement(text, 0), to; from < text.length; from = to) {
    uint32_t end = to = next_statement(text, from);
    while (is_space(text.text[end - 1])) end--;
    index_statement(ods, dialect, str_slice(text, from, end));
  }
}

void read_prelude(Ods *ods) {
  ods->budget = BASE_BUDGET;
  ods->prelude = catalog_file(ods->catalog, str_of("prelude.td"));
  read_builtin(ods, unset_item.text, ods->prelude);
}
