/* Writing a text so that YAML reads it back as it was. */
#ifndef DATA_YAML_QUOTE_H
#define DATA_YAML_QUOTE_H

#include "base/text.h"

/* For a value that ends its line, in quotes only if it needs them. It has no control character. */
void yaml_add_scalar(struct text *yaml, const char *value);

#endif
