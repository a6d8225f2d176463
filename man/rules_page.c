/* Prints tableside-rules(7), given the folder of the rules' YAML files. */
#include "base/text.h"
#include "data/content/reference.h"

#include <string.h>

enum { LINE_WIDTH = 78 };

static const char opening[] =
    ".\\\" Generated from charts/rules by `make rules-page`. Edit the files there.\n"
    ".Dd December 25, 2026\n"
    ".Dt TABLESIDE-RULES 7\n"
    ".Os\n"
    ".Sh NAME\n"
    ".Nm tableside-rules\n"
    ".Nd the rules and commands of the variants that Tableside plays\n"
    ".Sh DESCRIPTION\n"
    "Each variant's rules are retold here.\n"
    "Errata are changes that a variant makes to cards, and slips in its own text.\n"
    "Rulings are ours, and settle what that text leaves open.\n"
    "The\n"
    ".Ic /\n"
    "key of\n"
    ".Xr tableside 1\n"
    "searches the same topics.\n";

static const char closing[] = ".Sh SEE ALSO\n"
                              ".Xr tableside 1 ,\n"
                              ".Xr tableside-charts 5 ,\n"
                              ".Xr tableside-cards 7\n";

static void print_escaped(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\\' || text[i] == '"')
            fputs(text[i] == '"' ? "\\(dq" : "\\e", stdout);
        else
            putchar(text[i]);
    }
}

static size_t escaped_length(const char *text, size_t length)
{
    size_t total = length;
    for (size_t i = 0; i < length; i++)
        total += text[i] == '"' ? strlen("\\(dq") - 1 : text[i] == '\\';
    return total;
}

/* mdoc wants short lines, and a new one for each sentence. */
static void print_paragraph(const char *text)
{
    size_t column = 0;
    while (*text) {
        size_t length = strcspn(text, " ");
        size_t width = escaped_length(text, length);
        if (column) {
            bool fits = column + 1 + width <= LINE_WIDTH;
            putchar(fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }
        if (!column && (*text == '.' || *text == '\''))
            fputs("\\&", stdout);
        print_escaped(text, length);
        column = length && strchr(".?!", text[length - 1]) ? LINE_WIDTH : column + width;
        text += length + strspn(text + length, " ");
    }
    putchar('\n');
}

static void print_topic(const struct topic *topic, const struct topic *previous)
{
    bool opens_variant = !previous || !string_equal(previous->variant, topic->variant);
    bool opens_part = opens_variant || !string_equal(previous->part, topic->part);
    if (previous && opens_part)
        puts(".El");
    if (opens_variant) {
        fputs(".Sh ", stdout);
        for (const char *at = topic->variant; *at; at++)
            putchar(*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
        putchar('\n');
    }
    if (opens_part)
        printf(".Ss %s\n.Bl -tag -width Ds\n", topic->part);
    fputs(".It Sy \"", stdout);
    print_escaped(topic->title, strlen(topic->title));
    puts("\"");
    print_paragraph(topic->text);
}

int main(int argc, char **argv)
{
    struct reference reference = {0};
    struct error error;
    if (argc != 2) {
        fputs("usage: rules_page FOLDER\n", stderr);
        return 2;
    }
    if (!reference_load_folder(&reference, argv[1], NULL, &error)) {
        error_print(&error, stderr);
        return EXIT_FAILURE;
    }
    fputs(opening, stdout);
    for (int i = 0; i < reference.topics.count; i++)
        print_topic(&reference.topics.at[i], i ? &reference.topics.at[i - 1] : NULL);
    printf(".El\n%s", closing);
    reference_free(&reference);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
