/* Dropping the markup of Markdown, HTML, forums and Foundry from a piece of text. */
#ifndef DATA_LISTS_MARKUP_H
#define DATA_LISTS_MARKUP_H

#include <stdbool.h>

/*
 * What only looks like markup, such as 2*3, {T} or <player>, stays. So does a backslash, unless the
 * text is known to be Markdown. The caller frees the result.
 */
char *markup_strip(const char *text, bool is_markdown);

#endif
