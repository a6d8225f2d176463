/* Each pass goes through the text once. */
#include "data/lists/markup.h"

#include "base/utf8.h"
#include "data/lists/phrase.h"

#include <ctype.h>
#include <stdlib.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

struct source_text {
    const char *start;
    bool closes_tags, closes_codes; /* it has a </ or a [/ somewhere */
    bool is_markdown;
};

/* If markup starts here, adds what it stands for and gives its end. Otherwise NULL. */
typedef const char *piece_reader(const struct source_text *source, const char *at,
                                 struct text *out);

static const char *read_tag(const struct source_text *source, const char *at, struct text *out)
{
    static const char breaks[] = "p br hr li ul ol div td tr table blockquote h1 h2 h3 h4 h5 h6";
    const char *name = at + 1 + (at[1] == '/');
    const char *end = name + strcspn(name, "<>");
    size_t length = strspn(name, LETTERS "0123456789-");
    if (*end == '>' && string_starts_with(at, "<!--"))
        return end + 1;
    if (*end != '>' || !strspn(name, LETTERS) ||
        (name + length + strspn(name + length, " /") != end &&
         !memchr(name, '=', (size_t)(end - name))))
        return NULL;
    struct phrase tag = phrase_of_chars(name, length);
    bool is_break = phrase_rank(&tag, breaks) >= 0;
    if (is_break)
        text_add_char(out, ' ');
    return is_break || source->closes_tags || phrase_rank(&tag, "img wbr") >= 0 ? end + 1 : NULL;
}

/* Foundry's {label} after a link or a roll, or else the fallback. */
static const char *add_label(const char *after, const char *fallback, const char *fallback_end,
                             struct text *out)
{
    const char *end = *after == '{' ? after + 1 + strcspn(after + 1, "{}") : after;
    bool has_label = *end == '}' && end > after;
    if (has_label)
        text_add_chars(out, after + 1, (size_t)(end - after - 1));
    else
        text_add_chars(out, fallback, (size_t)(fallback_end - fallback));
    return has_label ? end + 1 : after;
}

/* @UUID[Item.abc]{Sword} */
static const char *read_reference(const struct source_text *source, const char *at,
                                  struct text *out)
{
    (void)source;
    const char *open = at + 1 + strspn(at + 1, LETTERS);
    const char *close = *open == '[' && open > at + 1 ? open + 1 + strcspn(open + 1, "[]") : at;
    return *close == ']' ? add_label(close + 1, open + 1, close, out) : NULL;
}

/* [[Page]], [[Page|label]] or [[/r 1d6]] */
static const char *read_double_brackets(const char *at, struct text *out)
{
    const char *start = at + 2;
    const char *close = start + strcspn(start, "[]");
    if (close == start || !string_starts_with(close, "]]"))
        return NULL;
    const char *cut = memchr(start, *start == '/' ? ' ' : '|', (size_t)(close - start));
    return add_label(close + 2, cut ? cut + 1 : start, close, out);
}

/* [label](address), ![picture](address) or a forum's [b] */
static const char *read_link(const struct source_text *source, const char *at, struct text *out)
{
    if (string_starts_with(at, "[["))
        return read_double_brackets(at, out);
    const char *label = at + 1 + (*at == '!');
    const char *close = label[-1] == '[' ? label + strcspn(label, "[]") : at;
    if (*close != ']')
        return NULL;
    struct phrase code = phrase_of_chars(label, strcspn(label, "=]"));
    if (source->closes_codes && *at == '[' &&
        phrase_rank(&code, "b i u s c card mtg url color size") >= 0)
        return close + 1;
    const char *address = close + 2;
    size_t length = close[1] == '(' ? strcspn(address, " ()") : 0;
    if (!length || address[length] != ')' || strcspn(address, "/.#)") == length ||
        strchr("+-0123456789", *address))
        return NULL;
    if (*at != '!')
        text_add_chars(out, label, (size_t)(close - label));
    return address + length + 1;
}

static const char *read_entity(const struct source_text *source, const char *at, struct text *out)
{
    static const char *const entities[][2] = {
        {"&amp;", "&"},   {"&lt;", "<"},     {"&gt;", ">"},     {"&quot;", "\""}, {"&apos;", "'"},
        {"&nbsp;", " "},  {"&ndash;", "–"},  {"&mdash;", "—"},  {"&lsquo;", "‘"}, {"&rsquo;", "’"},
        {"&ldquo;", "“"}, {"&rdquo;", "”"},  {"&hellip;", "…"}, {"&times;", "×"}, {"&minus;", "−"},
        {"&bull;", "•"},  {"&frac12;", "½"}, {"&eacute;", "é"}, {"&auml;", "ä"},  {"&ouml;", "ö"},
        {"&uuml;", "ü"},  {"&szlig;", "ß"}};
    (void)source;
    for (int i = 0; i < COUNT_OF(entities); i++) {
        if (string_starts_with(at, entities[i][0])) {
            text_add(out, entities[i][1]);
            return at + strlen(entities[i][0]);
        }
    }
    bool is_hex = at[1] == '#' && (at[2] | 0x20) == 'x';
    char *end = NULL;
    long code = at[1] == '#' ? strtol(at + 2 + is_hex, &end, is_hex ? 16 : 10) : 0;
    if (code < 1 || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff) || *end != ';')
        return NULL;
    utf8_add(out, (uint32_t)code);
    return end + 1;
}

static const char *read_escape(const struct source_text *source, const char *at, struct text *out)
{
    if (!source->is_markdown || !ispunct((unsigned char)at[1]))
        return NULL;
    text_add_char(out, at[1]);
    return at + 2;
}

static void replace_pieces(struct text *text, const char *starts, piece_reader *read,
                           bool is_markdown)
{
    const char *at = text_string(text);
    if (!strpbrk(at, starts))
        return;
    struct source_text source = {at, strstr(at, "</"), strstr(at, "[/"), is_markdown};
    struct text out = {0};
    while (*at) {
        bool is_escaped = is_markdown && *at != '\\' && at > source.start && at[-1] == '\\';
        const char *end = strchr(starts, *at) && !is_escaped ? read(&source, at, &out) : NULL;
        if (!end)
            text_add_char(&out, *at);
        at = end ? end : at + 1;
    }
    text_free(text);
    *text = out;
}

static bool is_word_character(char c)
{
    return isalnum((unsigned char)c) && !(c & 0x80);
}

static bool opens(const char *start, const char *at, const char *mark)
{
    char next = at[strlen(mark)];
    if (at > start && (is_word_character(at[-1]) || at[-1] == '\\' || at[-1] == *mark))
        return false;
    if (mark[1] || *mark == '`')
        return next && next != ' ' && next != *mark;
    return next && (is_word_character(next) || next & 0x80 || strchr("\"'([{", next));
}

static bool closes(const char *at, const char *mark)
{
    char next = at[strlen(mark)];
    if (mark[1] || *mark == '`')
        return at[-1] != '\\' && next != *mark;
    return !strchr(" \\/+", at[-1]) && !is_word_character(next) && next != '/';
}

static void drop_pairs(struct text *text, const char *mark)
{
    size_t length = strlen(mark);
    const char *start = text_string(text);
    const char *kept = start;
    struct text out = {0};
    for (const char *open = start; (open = strstr(open, mark));) {
        if (!opens(start, open, mark)) {
            open++;
            continue;
        }
        const char *close = open + length;
        while ((close = strstr(close + 1, mark)) && !closes(close, mark))
            continue;
        if (!close)
            break;
        text_add_chars(&out, kept, (size_t)(open - kept));
        text_add_chars(&out, open + length, (size_t)(close - open) - length);
        kept = open = close + length;
    }
    if (kept == start)
        return;
    text_add(&out, kept);
    text_free(text);
    *text = out;
}

char *markup_strip(const char *text, bool is_markdown)
{
    static const char *const marks[] = {"***", "**", "__", "~~", "*", "_", "`"};
    struct text out = {0};
    text_add(&out, text);
    replace_pieces(&out, "<", read_tag, is_markdown);
    replace_pieces(&out, "@", read_reference, is_markdown);
    replace_pieces(&out, "[!", read_link, is_markdown);
    for (int i = 0; i < COUNT_OF(marks) && strpbrk(text, "*_~`"); i++)
        drop_pairs(&out, marks[i]);
    replace_pieces(&out, "&", read_entity, is_markdown);
    replace_pieces(&out, "\\", read_escape, is_markdown);
    return text_take(&out);
}
