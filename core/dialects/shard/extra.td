// The C++ class in `#shard<axisarray [[0], [1, 2]]>`.

def Cpp_GridAxesAttr : DenseArrayOf<I16>;
