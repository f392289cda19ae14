// The grammar's scanner leaves a length field out when it checks that a here-document's delimiter fits its
// buffer. Telling it of a smaller buffer keeps it inside the real one.
#include "tree_sitter/parser.h"

enum { SafeBufferSize = TREE_SITTER_SERIALIZATION_BUFFER_SIZE - sizeof(uint32_t) };
#undef TREE_SITTER_SERIALIZATION_BUFFER_SIZE
#define TREE_SITTER_SERIALIZATION_BUFFER_SIZE SafeBufferSize

#include "scanner.c"
