#include "parse/op_syntax.h"
#include "print/op_printer.h"

const Hook func_syntax[] = {
    {"func.func", .parse = parse_function, .print = print_function},
    {"func.constant", .result_name = "f"},
    {0},
};
