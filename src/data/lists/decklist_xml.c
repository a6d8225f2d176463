/* Decklists in XML: Cockatrice's .cod and MTGO's .dek. */
#include "base/name.h"
#include "data/lists/decklist_formats.h"

#ifdef HAVE_EXPAT

#include <expat.h>
#include <string.h>

enum { MOST_DEPTH = 32 };

struct xml_reader {
    struct decklist_reader *deck;
    XML_Parser parser;
    int depth;
};

static void refuse(struct xml_reader *reader, const char *what, const char *fix)
{
    if (!reader->deck->failed)
        error_at(reader->deck->error, reader->deck->list->file,
                 (int)XML_GetCurrentLineNumber(reader->parser),
                 (int)XML_GetCurrentColumnNumber(reader->parser) + 1, "%s; %s", what, fix);
    reader->deck->failed = true;
}

static const char *attribute(const char **attributes, const char *name, const char *fallback)
{
    for (; *attributes; attributes += 2)
        if (name_equal(attributes[0], name))
            return attributes[1];
    return fallback;
}

static void add_card(struct decklist_reader *deck, const char **attributes)
{
    long long count = 0;
    if (!string_to_number(attribute(attributes, "number", attribute(attributes, "quantity", "1")),
                          &count))
        count = 0;
    struct deck_entry *entry = decklist_add(deck, count, attribute(attributes, "name", ""));
    if (entry && name_equal(attribute(attributes, "sideboard", NULL), "true"))
        decklist_move(entry, decklist_part("sideboard"));
}

static void XMLCALL open_element(void *context, const char *element, const char **attributes)
{
    struct xml_reader *reader = context;
    struct decklist_reader *deck = reader->deck;
    deck->line = (int)XML_GetCurrentLineNumber(reader->parser);
    if (++reader->depth > MOST_DEPTH) {
        refuse(reader, "the nesting is over the limit of 32", "export the deck again");
    } else if (name_equal(element, "zone")) {
        const char *zone = attribute(attributes, "name", "");
        deck->part = (struct decklist_part){0};
        decklist_enter(deck, zone);
        decklist_check_heading(deck, zone);
    } else if (name_equal(element, "card") || (name_equal(element, "cards") && *attributes)) {
        add_card(deck, attributes);
    }
    if (deck->failed)
        XML_StopParser(reader->parser, XML_FALSE);
}

static void XMLCALL close_element(void *context, const char *element)
{
    (void)element;
    ((struct xml_reader *)context)->depth--;
}

/* No deck tool writes one, and its entities could expand without bound. */
static void XMLCALL open_doctype(void *context, const char *name, const char *system_id,
                                 const char *public_id, int has_definitions)
{
    (void)name, (void)system_id, (void)public_id;
    struct xml_reader *reader = context;
    if (!has_definitions)
        return;
    refuse(reader, "a decklist cannot define entities", "remove the DOCTYPE");
    XML_StopParser(reader->parser, XML_FALSE);
}

void decklist_read_xml(struct decklist_reader *reader, const char *text)
{
    /* The text is UTF-8 by now, whatever its declaration says. */
    struct xml_reader xml = {reader, XML_ParserCreate("UTF-8"), 0};
    if (!xml.parser) {
        reader->failed = !error_set(reader->error, "out of memory; close some programs");
        return;
    }
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, open_element, close_element);
    XML_SetStartDoctypeDeclHandler(xml.parser, open_doctype);
    /* XML allows nothing before its declaration, so blank lines there trade places with it. */
    char *copy = mem_copy_string(text);
    size_t blank = strspn(text, " \t\n");
    const char *declared = string_starts_with(text + blank, "<?") ? strstr(text, "?>") : NULL;
    if (declared) {
        size_t length = (size_t)(declared + 2 - text) - blank;
        memcpy(copy, text + blank, length);
        memcpy(copy + length, text, blank);
    }
    if (XML_Parse(xml.parser, copy, (int)strlen(copy), XML_TRUE) != XML_STATUS_OK)
        refuse(&xml, XML_ErrorString(XML_GetErrorCode(xml.parser)),
               "the XML is damaged, so export the deck again");
    free(copy);
    XML_ParserFree(xml.parser);
}

#else

void decklist_read_xml(struct decklist_reader *reader, const char *text)
{
    (void)text;
    reader->failed = true;
    error_at(reader->error, reader->list->file, 1, 1,
             "this build cannot read XML; export the deck as text, or install expat and rebuild");
}

#endif
