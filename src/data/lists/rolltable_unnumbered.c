/* Text without numbers, in which a row is a bullet, a heading's section, a paragraph or a line. */
#include "data/lists/rolltable_draft.h"

#include "base/name.h"

enum style { STYLE_LINES, STYLE_PARAGRAPHS, STYLE_BULLETS, STYLE_SECTIONS };

struct outline {
    const struct draft_line *lines;
    int count;
    int first; /* the line of the first row */
    enum style style;
    bool starts_capital; /* as most lines do */
};

static bool has_bullet(const struct draft_line *line)
{
    return draft_after_bullet(line->text) != line->text;
}

static bool is_heading(const struct draft_line *line)
{
    return line->heading && line->heading != HEADING_COMMENT;
}

/* The first heading of a list like "### Name", then a paragraph, and so on; or -1. */
static int find_sections(const struct outline *outline)
{
    int last = outline->count - 1;
    while (last >= 0 && !is_heading(&outline->lines[last]))
        last--;
    int first = -1;
    int sections = 0;
    for (int i = 0; last >= 0 && i < outline->count; i++) {
        const struct draft_line *line = &outline->lines[i];
        if (line->heading == outline->lines[last].heading) {
            first = sections++ ? first : i;
        } else if (sections && !line->heading && !line[-1].heading) {
            bool ends = i + 1 == outline->count || line[1].heading;
            if (has_bullet(line) || draft_ends_sentence(line[-1].text) ||
                (ends && !draft_ends_sentence(line->text)))
                return -1;
        }
    }
    return sections > 1 ? first : -1;
}

/* The first line of a bulleted list; or -1. */
static int find_bullets(const struct outline *outline)
{
    int first = -1;
    int bullets = 0;
    int others = 0;
    for (int i = 0; i < outline->count; i++) {
        const struct draft_line *line = &outline->lines[i];
        if (has_bullet(line) && !bullets++)
            first = i;
        others +=
            bullets && !has_bullet(line) && !line->indent && draft_ends_sentence(line[-1].text);
    }
    return bullets > 1 && others < bullets && first <= bullets + 2 ? first : -1;
}

static bool names_dice(const char *text)
{
    const char *at = text + (name_starts_with(text, "roll ") ? strlen("roll ") : 0);
    at += name_starts_with(at, "a ") ? strlen("a ") : 0;
    bool has_count = at == text && *at >= '0' && *at <= '9';
    int count;
    int sides;
    if (!dice_scan(&at, &count, &sides))
        return false;
    /* "Roll 1d6 and gain that much" and "2d6 damage" are rows. */
    return !at[strspn(at, ".:")] || name_starts_with(at, " on ") ||
           (!name_starts_with(text, "roll ") && !(has_count && draft_starts_small(at + 1)));
}

/* Without numbers or bullets, a title has to look like one. */
static int find_first_plain_row(const struct outline *outline)
{
    const struct draft_line *lines = outline->lines;
    int gaps = 0;
    int last_gap = 0;
    int sentences = 0;
    for (int i = 1; i < outline->count; i++) {
        gaps += lines[i].after_gap;
        last_gap = lines[i].after_gap && i <= 4 ? i : last_gap;
        sentences += draft_ends_sentence(lines[i].text);
    }
    /* A line or two set apart from a list that has no other gaps. */
    int first = gaps <= 2 && last_gap <= 3 && outline->count > 3 * last_gap ? last_gap : 0;
    for (; first + 1 < outline->count; first++) {
        const char *text = lines[first].text;
        bool stands_out = !first && draft_could_be_name(text) && lines[1].after_gap &&
                          sentences > gaps / 2 && !strstr(text, ": ") && !strstr(text, " - ");
        if (!lines[first].heading && text[strlen(text) - 1] != ':' && !names_dice(text) &&
            !stands_out && (first || !draft_count_titles(&text, 1)))
            break;
    }
    return first;
}

/* Blocks are rows if their sentences end only where they do. */
static bool has_paragraphs(const struct outline *outline)
{
    int blocks = 0;
    int whole = 0;
    int inner_ends = 0;
    for (int i = outline->first; i < outline->count; i++) {
        bool ends_block = i + 1 == outline->count || outline->lines[i + 1].after_gap;
        bool ends_sentence = draft_ends_sentence(outline->lines[i].text);
        blocks += ends_block;
        whole += ends_block && ends_sentence;
        inner_ends += !ends_block && ends_sentence;
    }
    return blocks > 1 && 2 * whole > blocks && 2 * inner_ends < blocks;
}

static struct outline outline_of(const draft_lines *lines)
{
    struct outline outline = {lines->at, lines->count};
    int small = 0;
    VEC_EACH (const struct draft_line, line, lines)
        small += draft_starts_small(line->text);
    outline.starts_capital = 3 * small < 2 * lines->count;
    if ((outline.first = find_sections(&outline)) >= 0) {
        outline.style = STYLE_SECTIONS;
    } else if ((outline.first = find_bullets(&outline)) >= 0) {
        outline.style = STYLE_BULLETS;
    } else {
        outline.first = find_first_plain_row(&outline);
        outline.style = has_paragraphs(&outline) ? STYLE_PARAGRAPHS : STYLE_LINES;
    }
    return outline;
}

static bool continues(const struct outline *outline, const struct draft_line *start,
                      const struct draft_line *line)
{
    bool is_indented = line->indent >= start->indent + 2;
    if (line->heading || outline->style == STYLE_SECTIONS)
        return !line->heading;
    if (outline->style == STYLE_BULLETS)
        return is_indented || (!has_bullet(line) && !line->after_gap);
    if (line->after_gap)
        return false;
    return outline->style == STYLE_PARAGRAPHS || is_indented ||
           (outline->starts_capital && draft_starts_small(line->text) &&
            !draft_could_be_name(line[-1].text) && !draft_ends_sentence(line[-1].text));
}

static bool starts_row(const struct outline *outline, const struct draft_line *line)
{
    if (outline->style == STYLE_SECTIONS)
        return line->heading == outline->lines[outline->first].heading;
    return outline->style == STYLE_BULLETS ? has_bullet(line) : !line->heading;
}

static bool add_row(struct draft *draft, const struct outline *outline,
                    const struct draft_line *start, int more)
{
    struct draft_row row = {start->number};
    if (outline->style != STYLE_SECTIONS)
        return draft_add_lines(draft, row, draft_after_bullet(start->text), start + 1, more);
    if (!draft_add_lines(draft, row, "", start + 1, more))
        return false;
    struct draft_row *added = &draft->rows.at[draft->rows.count - 1];
    if (added->name)
        added->text = arena_format(&draft->arena, "%s %s", added->name, added->text);
    added->name = start->text + strspn(start->text, "# ");
    return true;
}

bool draft_read_unnumbered(struct draft *draft, const draft_lines *lines)
{
    draft->layout = "an unnumbered list";
    struct outline outline = outline_of(lines);
    const struct draft_line *divider = NULL;
    for (int i = 0, end; i < lines->count; i = end) {
        const struct draft_line *line = &lines->at[i];
        end = i + 1;
        if (i < outline.first || !starts_row(&outline, line)) {
            draft_aside(draft, line->number, line->text, line->heading);
            if (draft->rows.count && !divider && line->heading != HEADING_COMMENT)
                divider = line;
            continue;
        }
        if (divider)
            return draft_refuse(draft, divider->number,
                                "this line seems to start another table; " SEVERAL_TABLES
                                ", or remove the line to make them one");
        while (end < lines->count && continues(&outline, line, &lines->at[end]))
            end++;
        if (!add_row(draft, &outline, line, end - i - 1))
            return false;
    }
    return true;
}
