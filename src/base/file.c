#include "base/file.h"

#include "base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool unreadable(const char *path, struct error *error)
{
    return error_at(error, path, 0, 0, "cannot read it (%s); check the name and its permissions",
                    strerror(errno));
}

static bool read_all(int descriptor, const char *path, struct text *bytes, struct error *error)
{
    struct stat status;
    if (fstat(descriptor, &status) == 0 && status.st_size > 0 && status.st_size <= FILE_LIMIT)
        text_reserve(bytes, (size_t)status.st_size + 1);
    for (size_t total = 0;;) {
        text_reserve(bytes, 1);
        size_t room = bytes->capacity - bytes->length - 1;
        ssize_t length = read(descriptor, bytes->chars + bytes->length, room);
        if (length < 0 && errno == EINTR)
            continue;
        if (length <= 0)
            return length == 0 || unreadable(path, error);
        bytes->length += (size_t)length;
        bytes->chars[bytes->length] = '\0';
        total += (size_t)length;
        if (total > FILE_LIMIT)
            return error_at(error, path, 1, 1, "the file is over the limit of 4 MiB; shorten it");
    }
}

bool file_read(const char *path, struct text *bytes, struct error *error)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return unreadable(path, error);
    bool done = read_all(descriptor, path, bytes, error);
    close(descriptor);
    return done;
}

struct decoder {
    struct text *out;
    uint32_t previous;
};

static void emit(struct decoder *decoder, uint32_t character)
{
    if (character == '\r')
        text_add_char(decoder->out, '\n');
    else if (character != 0xfeff && (character != '\n' || decoder->previous != '\r'))
        utf8_add(decoder->out, character ? character : 1);
    decoder->previous = character;
}

static void decode_utf16(const unsigned char *bytes, size_t length, int high, struct decoder *to)
{
    for (size_t i = 0; i + 1 < length; i += 2) {
        uint32_t unit = (uint32_t)bytes[i + (size_t)high] << 8 | bytes[i + (size_t)!high];
        bool is_first_half = (unit & 0xfc00) == 0xd800;
        if (is_first_half && i + 3 < length && (bytes[i + 2 + (size_t)high] & 0xfc) == 0xdc) {
            i += 2;
            uint32_t low = (bytes[i + (size_t)high] & 3U) << 8 | bytes[i + (size_t)!high];
            unit = 0x10000 + ((unit & 0x3ff) << 10 | low);
        }
        emit(to, unit >= 0xd800 && unit <= 0xdfff ? UTF8_REPLACEMENT : unit);
    }
}

static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t from_0x80[] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

/* How many of the bytes, from the first, need no decoding. */
static size_t plain_run(const char *bytes, size_t length)
{
    size_t run = utf8_plain_run(bytes, length, '\0');
    while (run < length && bytes[run] == '\n')
        run += 1 + utf8_plain_run(bytes + run + 1, length - run - 1, '\0');
    return run;
}

/* Byte by byte, so that a UTF-8 file with a line pasted from Windows-1252 reads right too. */
static void decode_bytes(const unsigned char *bytes, size_t length, struct decoder *to)
{
    for (size_t i = 0; i < length;) {
        size_t run = to->previous == '\r' ? 0 : plain_run((const char *)bytes + i, length - i);
        if (run) {
            text_add_chars(to->out, (const char *)bytes + i, run);
            i += run;
            continue;
        }
        char sequence[5] = {0};
        memcpy(sequence, bytes + i, length - i < 4 ? length - i : 4);
        const char *end = sequence;
        uint32_t character = utf8_next(&end);
        size_t used = end > sequence ? (size_t)(end - sequence) : 1;
        emit(to, used == 1 ? from_windows_1252(bytes[i]) : character);
        i += used;
    }
}

void file_decode(const char *bytes, size_t length, struct text *out)
{
    const unsigned char *raw = (const unsigned char *)bytes;
    struct decoder decoder = {.out = out};
    text_reserve(out, length);
    if (length >= 2 && ((raw[0] == 0xff && raw[1] == 0xfe) || (raw[0] && !raw[1])))
        decode_utf16(raw, length, 1, &decoder);
    else if (length >= 2 && ((raw[0] == 0xfe && raw[1] == 0xff) || (!raw[0] && raw[1])))
        decode_utf16(raw, length, 0, &decoder);
    else
        decode_bytes(raw, length, &decoder);
}

bool file_read_text(const char *path, struct text *out, struct error *error)
{
    struct text bytes = {0};
    bool done = file_read(path, &bytes, error);
    if (done)
        file_decode(text_string(&bytes), bytes.length, out);
    text_free(&bytes);
    return done;
}

bool file_write_all(int descriptor, const char *bytes, size_t length)
{
    while (length) {
        ssize_t written = write(descriptor, bytes, length);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
    }
    return true;
}

bool file_make_folder(const char *path, struct error *error)
{
    if (mkdir(path, 0700) == 0 || errno == EEXIST)
        return true;
    const char *slash = strrchr(path, '/');
    if (errno == ENOENT && slash && slash != path) {
        char *parent = mem_copy_chars(path, (size_t)(slash - path));
        bool made = file_make_folder(parent, error);
        free(parent);
        if (!made)
            return false;
        if (mkdir(path, 0700) == 0 || errno == EEXIST)
            return true;
    }
    return error_at(error, path, 0, 0, "cannot make this folder (%s); check its permissions",
                    strerror(errno));
}
