// The attributes that are made of numbers, each without its type. Only print.c needs these.
#ifndef SYMSCOPE_IR_PRINT_NUMBERS_H
#define SYMSCOPE_IR_PRINT_NUMBERS_H

#include "ir/print.h"

// An integer or a float.
void put_number(Printer *printer, const Attr *number);
void put_dense_array(Printer *printer, const Attr *array);
void put_dense(Printer *printer, const Attr *dense);
void put_sparse(Printer *printer, const Attr *sparse);

#endif
