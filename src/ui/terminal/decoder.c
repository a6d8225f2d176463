#include "ui/terminal/decoder.h"

#include "base/utf8.h"

#include <string.h>

#define PASTE_START "\033[200~"
#define PASTE_END "\033[201~"

enum { ESCAPE = 27, CONTROL_Z = 26, RUB_OUT = 127, LONGEST_PASTE = 4096, WHEEL_LINES = 3 };

/* So many bytes, which may mean nothing. None are used while more are needed. */
struct reading {
    size_t used;
    bool has_event;
    struct event event;
};

static struct reading key_reading(size_t used, uint32_t key)
{
    return (struct reading){used, key != 0, {EVENT_KEY, key}};
}

static struct reading wheel_reading(size_t used, int button, int column, int row)
{
    enum { MODIFIERS = 4 | 8 | 16, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    button &= ~MODIFIERS;
    struct event event = {EVENT_WHEEL, .x = column - 1, .y = row - 1,
                          .lines = button == WHEEL_UP ? -WHEEL_LINES : WHEEL_LINES};
    return (struct reading){used, button == WHEEL_UP || button == WHEEL_DOWN, event};
}

static int read_parameter(const char **cursor)
{
    enum { PLENTY = 9999 };
    int number = 0;
    for (; **cursor >= '0' && **cursor <= '9'; ++*cursor)
        number = min_int(10 * number + (**cursor - '0'), PLENTY);
    *cursor += **cursor == ';';
    return number;
}

static uint32_t key_by_letter(char letter)
{
    static const char letters[] = "ABCDHFZPQRS";
    static const uint32_t keys[] = {KEY_NAMED_UP,       KEY_NAMED_DOWN,  KEY_NAMED_RIGHT,
                                    KEY_NAMED_LEFT,     KEY_NAMED_HOME,  KEY_NAMED_END,
                                    KEY_NAMED_BACK_TAB, KEY_NAMED_F1,    KEY_NAMED_F1 + 1,
                                    KEY_NAMED_F1 + 2,   KEY_NAMED_F1 + 3};
    const char *found = strchr(letters, letter);
    return found && letter ? keys[found - letters] : 0;
}

static uint32_t key_by_number(int number)
{
    static const uint32_t keys[] = {
        [1] = KEY_NAMED_HOME,    [3] = KEY_NAMED_DELETE,    [4] = KEY_NAMED_END,
        [5] = KEY_NAMED_PAGE_UP, [6] = KEY_NAMED_PAGE_DOWN, [7] = KEY_NAMED_HOME,
        [8] = KEY_NAMED_END};
    static const int function_keys[] = {11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    for (int i = 0; i < COUNT_OF(function_keys); i++)
        if (function_keys[i] == number)
            return KEY_NAMED_F1 + (uint32_t)i;
    return number < COUNT_OF(keys) ? keys[number] : 0;
}

/* In application mode the number pad sends a letter for each key. PuTTY's + is a VT100's comma. */
static uint32_t number_pad_key(char letter)
{
    static const char letters[] = "jklmnopqrstuvwxyX";
    static const char keys[] = "*++-./0123456789=";
    const char *found = letter ? strchr(letters, letter) : NULL;
    return found ? (uint32_t)keys[found - letters] : letter == 'M' ? KEY_NAMED_ENTER : 0;
}

static bool begins_control_sequence(char byte)
{
    return byte == '[' || byte == 'O';
}

/* ESC [ or ESC O, any parameters, and a final byte. */
static struct reading read_control_sequence(const char *bytes, size_t length)
{
    enum { OLD_MOUSE_LENGTH = 6, OLD_MOUSE_OFFSET = 32 };
    const unsigned char *raw = (const unsigned char *)bytes;
    if (string_starts_with(bytes, "\033[M"))
        return length < OLD_MOUSE_LENGTH
                   ? (struct reading){0}
                   : wheel_reading(OLD_MOUSE_LENGTH, raw[3] - OLD_MOUSE_OFFSET,
                                   raw[4] - OLD_MOUSE_OFFSET, raw[5] - OLD_MOUSE_OFFSET);
    bool is_console_key = string_starts_with(bytes, "\033[[");
    size_t end = is_console_key ? 3 : 2;
    while (end < length && raw[end] >= ' ' && raw[end] < '@' && (raw[end] != '$' || end != 3))
        end++;
    if (end == length)
        return (struct reading){0};
    if (raw[end] < ' ' || raw[end] > '~')
        return (struct reading){end};
    if (is_console_key)
        return (struct reading){end + 1};
    const char *cursor = bytes + 2 + (bytes[2] == '<');
    int first = read_parameter(&cursor);
    if (bytes[2] == '<') {
        int column = read_parameter(&cursor);
        return wheel_reading(end + 1, first, column, read_parameter(&cursor));
    }
    if (bytes[1] == 'O')
        return key_reading(end + 1, number_pad_key(bytes[end]) ? number_pad_key(bytes[end])
                                                               : key_by_letter(bytes[end]));
    read_parameter(&cursor); /* Shift, Alt or Ctrl */
    if (cursor != bytes + end)
        return (struct reading){end + 1};
    if (bytes[end] == '~')
        return key_reading(end + 1, key_by_number(first));
    return key_reading(end + 1, first <= 1 ? key_by_letter(bytes[end]) : 0);
}

static bool is_partial_character(const char *bytes, size_t length)
{
    unsigned char lead = (unsigned char)bytes[0];
    size_t needed = lead < 0xc2 ? 1 : 2U + (lead >= 0xe0) + (lead >= 0xf0);
    for (size_t i = 1; i < length && i < needed; i++)
        if (((unsigned char)bytes[i] & 0xc0) != 0x80)
            return false;
    return length < needed;
}

/* A terminal's report, which runs up to BEL or to the ESC of its terminator. */
static struct reading read_string(const char *bytes, size_t length)
{
    for (size_t end = 2; end < length; end++)
        if ((unsigned char)bytes[end] < ' ')
            return (struct reading){end + (bytes[end] == '\a')};
    return (struct reading){0};
}

/* Alt puts an ESC before a key's own bytes. No such key has a use, so it is swallowed whole. */
static struct reading read_alt(const char *bytes, size_t length)
{
    if (bytes[1] != ESCAPE) {
        const char *end = bytes + 1;
        if (*end)
            utf8_next(&end);
        size_t used = (size_t)max_int((int)(end - bytes), 2);
        return (struct reading){is_partial_character(bytes + 1, length - 1) ? 0 : used};
    }
    if (length == 2)
        return (struct reading){0};
    if (!begins_control_sequence(bytes[2]))
        return key_reading(1, KEY_NAMED_ESCAPE);
    size_t used = read_control_sequence(bytes + 1, length - 1).used;
    return (struct reading){used ? used + 1 : 0};
}

static struct reading read_escape(const struct decoder *decoder, const char *bytes, size_t length)
{
    if (length == 1)
        return (struct reading){0};
    /* A VT100's description takes the number pad for function keys. */
    bool is_number_pad = bytes[1] == 'O' && number_pad_key(bytes[2]);
    VEC_EACH (const struct key_sequence, known, &decoder->sequences)
        if (!is_number_pad && string_starts_with(bytes, known->bytes))
            return key_reading(strlen(known->bytes), known->key);
    if (begins_control_sequence(bytes[1]))
        return read_control_sequence(bytes, length);
    return bytes[1] && strchr("]P_^X", bytes[1]) ? read_string(bytes, length)
                                                 : read_alt(bytes, length);
}

static struct reading read_key(const struct decoder *decoder, const char *bytes, size_t length)
{
    switch (*bytes) {
    case ESCAPE:
        return read_escape(decoder, bytes, length);
    case CONTROL_Z:
        return (struct reading){1, true, {EVENT_SUSPEND}};
    case '\r':
    case '\n':
        return key_reading(1, KEY_NAMED_ENTER);
    case '\t':
        return key_reading(1, KEY_NAMED_TAB);
    case '\b':
    case RUB_OUT:
        return key_reading(1, KEY_NAMED_BACKSPACE);
    case '\0':
        return (struct reading){1};
    default:
        break;
    }
    if (is_partial_character(bytes, length))
        return (struct reading){0};
    const char *end = bytes;
    uint32_t key = utf8_next(&end);
    bool is_noise = key == UTF8_REPLACEMENT || (key > CONTROL_Z && utf8_is_control(key));
    return key_reading((size_t)(end - bytes), is_noise ? 0 : key);
}

static struct event finish_paste(struct decoder *decoder)
{
    char *raw = text_take(&decoder->paste);
    size_t length = strlen(raw);
    while (length && raw[length - 1] == ' ')
        raw[--length] = '\0';
    utf8_add_clean(&decoder->paste, raw);
    free(raw);
    decoder->pasting = false;
    return (struct event){EVENT_PASTE, .text = text_string(&decoder->paste)};
}

static struct reading read_pasted(struct decoder *decoder, const char *bytes, size_t length)
{
    if (string_starts_with(bytes, PASTE_END))
        return (struct reading){strlen(PASTE_END), true, finish_paste(decoder)};
    if (length < strlen(PASTE_END) && memcmp(bytes, PASTE_END, length) == 0)
        return (struct reading){0};
    if (decoder->paste.length < LONGEST_PASTE)
        text_add_chars(&decoder->paste, (unsigned char)*bytes < ' ' ? " " : bytes, 1);
    return (struct reading){1};
}

void decoder_add(struct decoder *decoder, const char *bytes, size_t length)
{
    if (decoder->used) {
        size_t left = decoder->bytes.length - decoder->used;
        memmove(decoder->bytes.chars, decoder->bytes.chars + decoder->used, left);
        text_truncate(&decoder->bytes, left);
        decoder->used = 0;
    }
    text_add_chars(&decoder->bytes, bytes, length);
}

bool decoder_next(struct decoder *decoder, struct event *event)
{
    while (decoder->used < decoder->bytes.length) {
        const char *bytes = decoder->bytes.chars + decoder->used;
        size_t length = decoder->bytes.length - decoder->used;
        if (!decoder->pasting && string_starts_with(bytes, PASTE_START)) {
            decoder->pasting = true;
            decoder->used += strlen(PASTE_START);
            text_truncate(&decoder->paste, 0);
            continue;
        }
        struct reading reading = decoder->pasting ? read_pasted(decoder, bytes, length)
                                                  : read_key(decoder, bytes, length);
        if (!reading.used)
            return false;
        decoder->used += reading.used;
        if (reading.has_event) {
            *event = reading.event;
            return true;
        }
    }
    return false;
}

enum decoder_state decoder_state(const struct decoder *decoder)
{
    const char *rest = text_string(&decoder->bytes) + decoder->used;
    if (decoder->pasting)
        return DECODER_IN_SEQUENCE;
    if (*rest != ESCAPE)
        return DECODER_IDLE;
    size_t length = decoder->bytes.length - decoder->used;
    bool may_be_whole = length == 1 || (length == 2 && !begins_control_sequence(rest[1]));
    return may_be_whole ? DECODER_AFTER_ESCAPE : DECODER_IN_SEQUENCE;
}

bool decoder_give_up(struct decoder *decoder, struct event *event)
{
    bool was_escape = decoder_state(decoder) == DECODER_AFTER_ESCAPE &&
                      decoder->bytes.chars[decoder->bytes.length - 1] == ESCAPE;
    decoder->used = decoder->bytes.length;
    if (!was_escape && !decoder->pasting)
        return false;
    *event = was_escape ? (struct event){EVENT_KEY, KEY_NAMED_ESCAPE} : finish_paste(decoder);
    return true;
}

void decoder_free(struct decoder *decoder)
{
    VEC_FREE(&decoder->sequences);
    text_free(&decoder->bytes);
    text_free(&decoder->paste);
}
