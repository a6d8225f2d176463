/* Text in which each row starts with its numbers. The rest is titles, prose and wrapped lines. */
#include "data/lists/rolltable_draft.h"

#include <ctype.h>

/* A line this long that stops in mid-sentence was wrapped. */
enum { WRAPPED_WIDTH = 50 };

/* The start of a line that may be a row. */
struct lead {
    struct draft_numbers numbers;
    int index;         /* of its line */
    const char *rest;  /* its words */
    const char *marks; /* of emphasis, before the number */
    size_t open;       /* how many of those still apply to the words */
    char closer;       /* what ends the number: a space if nothing does, and NUL if the line does */
};

typedef VEC(struct lead) lead_list;

static const char *after_closer(const char *at, struct lead *lead)
{
    const char *start = at;
    for (; *at && (strchr(".):],;", *at) || (lead->open && strchr("*_", *at))); at++) {
        lead->open -= strchr("*_", *at) != NULL;
        lead->closer = '.';
    }
    if (isdigit((unsigned char)*at) && !strchr("):", at[-1]))
        return NULL; /* 1,000 */
    at += strspn(at, " ");
    size_t dash = draft_dash(at);
    dash += dash && (at[dash] == '-' || at[dash] == '>');
    bool is_hyphen = at == start && draft_starts_small(at + dash); /* 3-headed */
    if (dash && !is_hyphen && !isdigit((unsigned char)at[dash])) {
        lead->closer = '-';
        at += dash;
    } else if (*at && strchr("\t:=|", *at)) {
        lead->closer = *at++;
    }
    if (at == start && *at)
        return NULL;
    return at + strspn(at, " \t");
}

/* With is_single, "1 - 2 life" is row 1. */
static bool read_lead(const struct draft_line *line, bool is_single, struct lead *lead)
{
    const char *at = draft_after_bullet(line->text);
    at += strspn(at, "# ");
    lead->marks = at;
    lead->open = strspn(at, "*_");
    lead->closer = ' ';
    at += lead->open;
    at += *at == '(' || *at == '[' || *at == '#';
    const char *end = draft_scan_numbers(at, &lead->numbers);
    if (end && is_single) {
        lead->numbers.spans[0].last = lead->numbers.spans[0].first;
        end = at + strspn(at, "0123456789");
    }
    if (end && *end == '\\' && end[1] == '.')
        end++;
    lead->rest = end ? after_closer(end, lead) : NULL;
    if (lead->rest && !*lead->rest)
        lead->closer = '\0';
    return lead->rest && (at == line->text || at[-1] != '(' || lead->closer != ' ');
}

static int first_of(const struct lead *lead)
{
    return lead->numbers.spans[0].first;
}

static bool follows(const struct lead *lead, const struct lead *before)
{
    int last = before->numbers.spans[0].last;
    return first_of(lead) == last + 1 || (last % 10 == 6 && first_of(lead) == last + 5) ||
           (last % 10 == 9 && !first_of(lead));
}

static bool is_hash_heading(const struct draft_line *line)
{
    return line->heading && *line->text == '#';
}

/* Numbered headings are rows only where most rows are written so. */
static void drop_odd_headings(const draft_lines *lines, lead_list *leads)
{
    int headings = 0;
    VEC_EACH (const struct lead, lead, leads)
        headings += is_hash_heading(&lines->at[lead->index]);
    int kept = 0;
    VEC_EACH (const struct lead, lead, leads)
        if (2 * headings > leads->count || !is_hash_heading(&lines->at[lead->index]))
            leads->at[kept++] = *lead;
    leads->count = kept;
}

static lead_list find_leads(const draft_lines *lines)
{
    lead_list leads = {0};
    for (int i = 0; i < lines->count; i++) {
        struct lead lead = {.index = i};
        if (read_lead(&lines->at[i], false, &lead))
            *VEC_ADD(&leads) = lead;
    }
    drop_odd_headings(lines, &leads);
    for (int i = 0; i < leads.count; i++) {
        struct lead *lead = &leads.at[i];
        struct lead single = *lead;
        bool among_dashes =
            (i && lead[-1].closer == '-') || (i + 1 < leads.count && lead[1].closer == '-');
        if (among_dashes && lead->closer == ' ' && lead->numbers.count == 1 &&
            read_lead(&lines->at[lead->index], true, &single) && single.closer == '-' &&
            (i + 1 == leads.count || !follows(lead + 1, lead)))
            *lead = single;
    }
    /* A title such as "100 Mishaps". */
    if (leads.count > 2 && leads.at[0].closer == ' ' &&
        first_of(leads.at) > first_of(leads.at + 1) && follows(leads.at + 2, leads.at + 1) &&
        !leads.at[0].index)
        VEC_REMOVE(&leads, 0);
    return leads;
}

bool draft_is_numbered(const draft_lines *lines)
{
    lead_list leads = find_leads(lines);
    int in_order = 0;
    int marked = 0;
    for (int i = 0; i < leads.count; i++) {
        in_order += i && follows(&leads.at[i], &leads.at[i - 1]);
        marked += leads.at[i].closer != ' ' || !draft_starts_small(leads.at[i].rest);
    }
    bool is_numbered = 2 * leads.count > lines->count ||
                       (marked >= 2 && 4 * marked > lines->count) ||
                       (in_order >= 3 && 2 * in_order >= leads.count) ||
                       (in_order && marked >= 2 && first_of(leads.at) == 1);
    VEC_FREE(&leads);
    return is_numbered;
}

/* Whether a line that starts with a number could be the rest of the row above. */
static bool may_continue(const draft_lines *lines, const struct lead *lead, const struct lead *row)
{
    const struct draft_line *line = &lines->at[lead->index];
    const struct draft_line *start = &lines->at[row->index];
    if (line->indent >= start->indent + 2 &&
        line->indent + (int)strspn(line->text, "0123456789") >
            start->indent + (int)strspn(start->text, "0123456789"))
        return true;
    if (line->after_gap || (lead->closer != ' ' && *lead->rest))
        return false;
    bool is_unfinished = !draft_ends_sentence(line[-1].text);
    if (is_unfinished && strlen(line[-1].text) >= WRAPPED_WIDTH && lead->index - 1 > row->index)
        return true;
    return lead->closer == ' ' &&
           ((is_unfinished && row->closer != ' ') ||
            (draft_starts_small(lead->rest) && !draft_starts_small(row->rest)));
}

static void drop_continuations(struct draft *draft, const draft_lines *lines, lead_list *leads)
{
    int kept = 1;
    for (int i = 1; i < leads->count; i++) {
        const struct lead *lead = &leads->at[i];
        const struct lead *row = &leads->at[kept - 1];
        bool is_nested = lines->at[lead->index].indent >= lines->at[row->index].indent + 2 &&
                         lead[-1].index != row->index &&
                         lines->at[lead[-1].index].indent == lines->at[lead->index].indent;
        bool is_needed = follows(lead, row) && !is_nested &&
                         (i + 1 == leads->count || first_of(lead + 1) != first_of(lead));
        if (is_needed || !may_continue(lines, lead, row))
            leads->at[kept++] = *lead;
        else
            draft_doubt(draft, lines->at[lead->index].number,
                        "this line starts with a number, but is read as part of the row above");
    }
    leads->count = kept;
}

/* Where the row's own lines end. A paragraph may be its text, or a heading for the rows below. */
static int end_of_row(const draft_lines *lines, const struct lead *lead, int next,
                      bool takes_paragraphs)
{
    bool has_text = *lead->rest && !draft_could_be_name(lead->rest);
    int end = lead->index + 1;
    for (; end < next; end++) {
        const struct draft_line *line = &lines->at[end];
        bool is_bare = end == lead->index + 1 && !*lead->rest;
        bool is_alone = line->after_gap && (end + 1 == next || line[1].after_gap);
        bool is_indented = line->indent > lines->at[lead->index].indent;
        if ((line->heading && !(is_bare && line->heading == HEADING_IN_BOLD)) ||
            (line->after_gap && !is_bare && !is_indented &&
             (!takes_paragraphs || (is_alone && has_text && draft_could_be_name(line->text)))))
            break;
        has_text |= !draft_could_be_name(line->text);
    }
    return end;
}

static bool add_row(struct draft *draft, const draft_lines *lines, const struct lead *lead, int end)
{
    const struct draft_line *line = &lines->at[lead->index];
    const char *words =
        *lead->rest && lead->open
            ? arena_format(&draft->arena, "%.*s%s", (int)lead->open, lead->marks, lead->rest)
            : lead->rest;
    return draft_add_lines(draft, (struct draft_row){line->number, lead->numbers}, words, line + 1,
                           end - lead->index - 1);
}

static void add_asides(struct draft *draft, const draft_lines *lines, int from, int to)
{
    for (const struct draft_line *line = lines->at + from; line < lines->at + to; line++)
        draft_aside(draft, line->number, line->text, line->heading);
}

/* Markdown numbers a list by itself, so people write 1. before every item. */
static void forget_lazy_numbers(lead_list *leads)
{
    VEC_EACH (const struct lead, lead, leads)
        if (leads->count < 2 || lead->closer != '.' || lead->numbers.spans[0].last != 1)
            return;
    VEC_EACH (struct lead, lead, leads)
        lead->numbers.count = 0;
}

bool draft_read_numbered(struct draft *draft, const draft_lines *lines)
{
    draft->layout = "a numbered list";
    lead_list leads = find_leads(lines);
    drop_continuations(draft, lines, &leads);
    forget_lazy_numbers(&leads);
    if (!leads.at)
        return true;
    add_asides(draft, lines, 0, leads.at[0].index);
    bool done = true;
    int with_paragraphs = 0;
    for (int i = 0; done && i < leads.count; i++) {
        const struct lead *lead = &leads.at[i];
        bool is_last = i + 1 == leads.count;
        int next = is_last ? lines->count : lead[1].index;
        /* What follows the last row is about the list, unless the rows above had paragraphs too. */
        int end = end_of_row(lines, lead, next, !is_last || 2 * with_paragraphs >= max_int(1, i));
        with_paragraphs += end > end_of_row(lines, lead, next, false);
        done = add_row(draft, lines, lead, end);
        add_asides(draft, lines, end, next);
    }
    VEC_FREE(&leads);
    return done;
}
