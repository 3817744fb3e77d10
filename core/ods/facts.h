// Reads a `.facts` file: the traits of ops that have no definition.
#ifndef SYMSCOPE_ODS_FACTS_H
#define SYMSCOPE_ODS_FACTS_H

#include "ir/document.h"

// Takes the next `[name]` section off `rest`. False at the end.
bool next_section(Str *rest, Str *name, Str *body);

// Goes through the ops of a section.
typedef struct {
  Str rest;
  Str traits, op;
} FactReader;

bool next_fact(FactReader *reader);

// The op's name less its dialect's.
Str mnemonic_of(const OpInfo *info);
// Makes the op known, with its traits, if its dialect's section lists it.
void read_facts(Document *doc, OpInfo *info);

#endif
